// The words of a judgment behind one edge or one entity of its graph.

import { h } from "../dom.js";
import { CodePoints, layer, layered } from "../text.js";
import { counted, entityName, located, spelt, zoneAt } from "../words.js";
import { caseAddress, zoneBadge } from "./cases.js";

const CONTEXT = 260;
const MENTIONS_OPEN = 3;

export function evidenceOf(shown, { spans: sentences, entities, relations }, chooseEdge) {
  const text = new CodePoints(shown.text);

  /** The span within its sentence, with the entities' own words in bold. */
  function quoted(span, named) {
    const [start, end] = span;
    const opens = sentences.findLast(([from]) => from <= start)?.[0] ?? start;
    const closes = sentences.find(([, to]) => to >= end)?.[1] ?? end;
    let [from, to] = [Math.max(opens, start - CONTEXT), Math.min(closes, end + CONTEXT)];
    const inWord = (at) => /\S/.test(text.slice(at, at + 1));
    while (from > opens && from < start && inWord(from)) from++;
    while (to < closes && to > end && inWord(to - 1)) to--;
    const layers = [layer([span], () => h("mark")), layer(named, () => h("strong"))];
    const place = located(shown.layout, start);
    return h("figure",
      h("blockquote", from > opens && "…", layered(text, from, to, layers), to < closes && "…"),
      h("figcaption",
        h("a.onward", { href: caseAddress(shown.id, { span }) }, place ? `Read at ${place}` : "Read in context"),
        zoneBadge(zoneAt(shown.layout, start)),
      ),
    );
  }

  const statement = ([head, type, tail]) => [entityName(entities[head][1]), " ", h("em", spelt(type)), " ", entityName(entities[tail][1])];

  return {
    edge(relation) {
      const [head, , tail, start, end] = relation;
      return [h("p.label", "Relation"), h("h3", statement(relation)), quoted([start, end], [...entities[head][3], ...entities[tail][3]])];
    },
    entity(index) {
      const [type, name, , spans] = entities[index];
      const own = relations.filter(([head, , tail]) => head === index || tail === index);
      const quotes = spans.map((span) => quoted(span, []));
      const rest = quotes.slice(MENTIONS_OPEN);
      return [
        h("p.label", spelt(type)),
        h("h3", entityName(name)),
        h("ul.plain", own.map((relation) => h("li", h("button.link", { onclick: () => chooseEdge(relation) }, statement(relation))))),
        quotes.slice(0, MENTIONS_OPEN),
        rest.length > 0 && h("details", h("summary", counted(rest.length, "more mention")), rest),
      ];
    },
  };
}
