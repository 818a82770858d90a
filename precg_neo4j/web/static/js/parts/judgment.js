// A judgment's text: sentences by role, zones apart, citations linked.

import { add, h } from "../dom.js";
import { CodePoints, firstIndex, layer, layered } from "../text.js";
import { ROLES, ZONES } from "../words.js";
import { caseAddress } from "./cases.js";

const LONGEST_FOLDED = 4000;
// Any longer paragraph repeats its role's letter, so that colour is never the only sign in view.
const SHORT_LINE = 160;

/** `passage` is the span to mark, if any. */
export function judgmentText(shown, segments, passage) {
  const text = new CodePoints(shown.text);
  const { zones, paragraphs, pages } = shown.layout;
  const numbered = new Set(paragraphs.map(([start]) => start));
  let [lastRole, lastPage] = [undefined, 1];
  const roles = layer(
    segments.flatMap(({ role, spans }) => spans.map(([start, end]) => [start, end, role])),
    (role) => {
      const letter = role !== lastRole && ROLES[role].letter;
      lastRole = role;
      return h("span.sentence", { "data-role": role, "data-letter": letter, title: letter && ROLES[role].name });
    },
  );
  const matched = layer(passage ? [passage] : [], () => h("mark.matched"));
  const cites = layer(shown.cites.flatMap((cited) => cited.mentions.map((span) => [...span, cited])), citation);
  const provisions = layer(
    shown.provisions.flatMap(({ label, mentions }) => mentions.map((span) => [...span, label])),
    (label) => h("span.provision", { title: label }),
  );
  const pageStarts = layer(
    pages.map((start, i) => [start, pages[i + 1] ?? text.length, i + 1]).slice(1),
    (page) => h(page > lastPage ? "span.page-start" : "span", { "data-page": (lastPage = page) }),
  );

  const article = h("article.judgment.coloured", { "aria-label": "Text of the judgment" });
  let [section, openZone] = [article, undefined];
  for (const [start, end] of cutAt(text.lines(), zones.flatMap((zone) => zone.slice(0, 2)))) {
    const zone = zones.find(([from, to]) => from <= start && start < to);
    if (zone !== openZone) {
      [section, openZone, lastRole] = [zone ? zoneBox(zone, passage) : article, zone, undefined];
      if (zone) article.append(section);
    }
    if (end - start > SHORT_LINE) lastRole = undefined;
    // A reporter's "HELD" is no ruling, so only the judges' own words have roles.
    const layers = [...(!zone || zone[2] === "dissent" ? [roles] : []), matched, cites, provisions, pageStarts];
    const line = h(numbered.has(start) ? "p.numbered" : "p", { "data-start": start, "data-end": end, dir: "auto" });
    section.append(add(line, layered(text, start, end, layers)));
  }
  return article;
}

/** A headnote can end in the middle of a line. */
function cutAt(lines, offsets) {
  return lines.flatMap(([start, end]) => {
    const edges = [start, ...new Set(offsets.filter((at) => start < at && at < end - 1)), end];
    return edges.slice(1).map((edge, i) => [edges[i], edge]);
  });
}

function zoneBox([start, end, kind], passage) {
  const { name, caution } = ZONES[kind];
  if (kind === "header" && start === 0 && end < LONGEST_FOLDED) {
    const open = Boolean(passage) && passage[0] < end;
    return h("details.zone", { "data-zone": kind, open }, h("summary", "The heading as it was printed"));
  }
  const label = kind !== "header" && h("h2", name, h("span", caution));
  return h("section.zone", { "data-zone": kind, "aria-label": name }, label);
}

function citation(cited) {
  const how = cited.treatment === "referred" ? "" : ` (${cited.treatment} here)`;
  if (cited.id) return h("a.cite", { href: caseAddress(cited.id), title: cited.title + how });
  return h("span.cite.absent", { title: `Not linked to a case in this collection${how}` });
}

/** The line that holds an offset. */
export function lineAt(article, offset) {
  const lines = article.querySelectorAll("p[data-start]");
  return lines[firstIndex(lines, (line) => Number(line.dataset.end) > offset)];
}

/** What is selected in the judgment, as a span of its text. */
export function selectedSpan(article) {
  const selection = getSelection();
  if (selection.isCollapsed) return null;
  const range = selection.getRangeAt(0);
  const lines = [...article.querySelectorAll("p[data-start]")].filter((line) => range.intersectsNode(line));
  if (!lines.length) return null;
  const offset = (line, node, at, otherwise) => {
    if (!line.contains(node)) return Number(otherwise);
    const before = new Range();
    before.setStart(line, 0);
    before.setEnd(node, at);
    return Number(line.dataset.start) + [...before.toString()].length;
  };
  const [first, last] = [lines[0], lines.at(-1)];
  return [
    offset(first, range.startContainer, range.startOffset, first.dataset.start),
    offset(last, range.endContainer, range.endOffset, last.dataset.end),
  ];
}
