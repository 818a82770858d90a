// The graph of one role's sentences, beside the words behind whatever is chosen in it.

import { download, withParameters } from "../api.js";
import { loadEntityTypes, loadGraphs } from "../desk.js";
import { PRIVATE, fill, h, pressOnly } from "../dom.js";
import { caseAddress } from "../parts/cases.js";
import { evidenceOf } from "../parts/evidence.js";
import { action, awaited, empty } from "../parts/states.js";
import { unfold } from "../parts/trees.js";
import { ROLES, counted, entityName, spelt } from "../words.js";

// A phone has room for one arrow across.
const depth = () => (matchMedia("(max-width: 40rem)").matches ? 1 : 2);
const FAMILIES = { Law: "Acts and provisions", Precedent: "Cases", Actor: "People and courts", Concept: "Legal concepts", Other: "Dates, places and the rest" };

export function graphsTab(shown, { at, role }) {
  return awaited("Drawing the graphs", () => Promise.all([loadGraphs(shown.id), loadEntityTypes()]), ([segments, lineages]) => {
    const richest = segments.toSorted((a, b) => b.relations.length - a.relations.length)[0];
    const chosen = segments.find((segment) => segment.role === role) ?? richest;
    if (!chosen) return empty("This case has no graph", h("p", "No sentence was found in its text."));
    const link = (segment) =>
      h("a.button.toggle", { href: caseAddress(shown.id, { span: at, tab: "graphs", role: segment.role }), "data-role": segment.role, "aria-current": segment === chosen && "true" },
        h("span.letter", { "aria-hidden": "true" }, ROLES[segment.role].letter),
        ROLES[segment.role].name,
        h("span.count", { title: counted(segment.relations.length, "relation") }, String(segment.relations.length)),
      );
    const save = ([kind, name]) => action(name, () => download(withParameters("case/export", { id: shown.id, kind })), ".quiet");
    return [
      h("nav.row.toggles", { "aria-label": "Role" }, segments.map(link)),
      chosen.entities.length ? explorer(shown, chosen, lineages) : empty("Nothing is named here", h("p", "These sentences name no person, provision, case or concept. Try another role.")),
      h("div.row.exports", h("span.muted", "Download every role’s graph:"), Object.entries({ graphml: "GraphML", json: "JSON", rdf: "RDF" }).map(save)),
    ];
  });
}

function explorer(shown, segment, lineages) {
  const { entities, relations } = segment;
  const family = (index) => Object.keys(FAMILIES).find((name) => lineages[entities[index][0]]?.includes(name)) ?? "Other";
  const words = h("div", { "aria-live": "polite" }, h("p.muted", "Choose an arrow to see the words that state it, or a name to see where it appears."));
  const panel = h("aside.evidence", { "aria-label": "The words behind it" }, h("button.button.quiet.close", { onclick: () => panel.classList.remove("open") }, "Close"), words);
  const edges = new Map();
  const evidence = evidenceOf(shown, segment, (relation) => (edges.get(relation).focus(), edges.get(relation).click()));

  function choose(button, said, lit) {
    pressOnly(drawing.querySelectorAll("button"), button);
    for (const node of drawing.querySelectorAll(".node")) node.classList.toggle("lit", lit.includes(Number(node.dataset.entity)));
    fill(words, said);
    panel.classList.add("open");
  }

  function node(index) {
    const [type, name] = entities[index];
    const onclick = (event) => choose(event.currentTarget, evidence.entity(index), [index]);
    return h("button.node", { "data-entity": index, "data-family": family(index), "aria-pressed": "false", onclick }, h("span", entityName(name)), h("small", spelt(type)));
  }

  function edge(relation) {
    const [head, type, tail] = relation;
    const onclick = (event) => choose(event.currentTarget, evidence.edge(relation), [head, tail]);
    const label = `${entities[head][1]} ${spelt(type)} ${entities[tail][1]}`;
    edges.set(relation, h("button.edge", { "aria-label": label, "aria-pressed": "false", onclick }, h("span", spelt(type))));
    return edges.get(relation);
  }

  const tree = ({ entity, branches }) =>
    h("div.tree", node(entity), branches.length > 0 && h("ul", branches.map((branch) => h("li", edge(branch.relation), tree(branch)))));

  const joined = new Set(relations.flatMap(([head, , tail]) => [head, tail]));
  const loose = [...entities.keys()].filter((index) => !joined.has(index)).sort((a, b) => entities[b][3].length - entities[a][3].length);
  const grouped = Map.groupBy(loose, family);
  const group = ([name, heading]) => grouped.has(name) && h("div.loose", h("h3.label", heading), h("div", grouped.get(name).map(node)));
  const drawing = h("div.drawing", { onkeydown: stepBetweenEdges },
    h("div.trees", unfold(relations, depth()).map(tree)),
    loose.length > 0 && [h("h2.section-title", relations.length ? "Also named, in no relation" : "Named, in no relation"), Object.entries(FAMILIES).map(group)],
  );
  return h("div.explorer",
    h("div", h("div.row.spread", h("p.muted", `${counted(entities.length, "entity", "entities")}, ${counted(relations.length, "relation")}. An entity may be drawn more than once.`), finder(drawing)), drawing),
    panel,
  );
}

function stepBetweenEdges(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || !event.target.matches(".edge")) return;
  event.preventDefault();
  const edges = [...event.currentTarget.querySelectorAll(".edge")].filter((edge) => edge.offsetParent);
  const next = edges[edges.indexOf(event.target) + step];
  next?.focus();
  next?.click();
}

/** Hides the trees and names that do not have the typed words. */
function finder(drawing) {
  const oninput = (event) => {
    const sought = event.target.value.trim().toLowerCase();
    for (const part of drawing.querySelectorAll(".trees > .tree, .loose, .loose .node")) part.hidden = !part.textContent.toLowerCase().includes(sought);
  };
  return h("input.find", { ...PRIVATE, type: "search", placeholder: "Find in this graph", "aria-label": "Find in this graph", oninput });
}
