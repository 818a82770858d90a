// The judgment, with a rail for its roles, parts and provisions.

import { loadGraphs } from "../desk.js";
import { h, pressOnly, reveal } from "../dom.js";
import { verdictBadge } from "../parts/cases.js";
import { judgmentText, lineAt } from "../parts/judgment.js";
import { provisionName } from "../parts/provisions.js";
import { selectionBar } from "../parts/selection.js";
import { awaited } from "../parts/states.js";
import { remember, remembered } from "../preferences.js";
import { ROLES, ZONES, baseName, counted, year } from "../words.js";

const PROVISIONS_OPEN = 6;

export function readerTab(shown, { at }) {
  const draw = (segments) => {
    const article = judgmentText(shown, segments, at);
    return h("div.reader",
      h("aside.rail", legend(article), landmarks(article), provisions(shown, article), source(shown)),
      h("div.leaf", runningHead(shown), article),
      selectionBar(shown, article),
    );
  };
  return awaited("Setting the text", () => loadGraphs(shown.id), draw, (box) => reveal(box.querySelector(".matched")));
}

/** The reader opens far below the heading, and an overruling must be seen there too. */
function runningHead(shown) {
  const { id, header } = shown;
  return h("p.running-head",
    h("span.title", header.title || id, header.date && ` (${year(header.date)})`),
    verdictBadge(shown),
  );
}

/** Each call goes to the next of `targets`, and after the last to the first. */
function stepper(targets) {
  let next = 0;
  return () => targets[next++ % targets.length]?.scrollIntoView({ block: "center" });
}

function legend(article) {
  const tick = h("input", { type: "checkbox", checked: remembered("roles", true) });
  const colour = () => article.classList.toggle("coloured", tick.checked);
  tick.addEventListener("change", () => remember("roles", colour()));
  colour();
  const sentences = Map.groupBy(article.querySelectorAll(".sentence"), (one) => one.dataset.role);
  const buttons = Object.keys(ROLES).filter((role) => sentences.has(role)).map((role) => {
    const own = sentences.get(role);
    const button = h("button.key", { "data-role": role, "aria-pressed": "false", title: "Pick out these sentences" },
      h("span.letter", { "aria-hidden": "true" }, ROLES[role].letter),
      ROLES[role].name,
      h("span.muted", { title: counted(own.length, "sentence") }, String(own.length)),
    );
    button.addEventListener("click", () => {
      const chosen = button.ariaPressed === "false";
      pressOnly(buttons, chosen && button);
      for (const one of article.querySelectorAll(".sentence")) one.classList.toggle("faded", chosen && one.dataset.role !== role);
      if (chosen) own[0].scrollIntoView({ block: "center" });
    });
    return button;
  });
  return h("section.legend",
    h("h2.label", "Roles"),
    h("div.keys-list", buttons),
    h("label.tick", tick, "Colour the text"),
    h("p.muted.small", "A model gave each sentence its role, and it is sometimes wrong."),
  );
}

function landmarks(article) {
  const link = (name, target) => target && h("li", h("button.link", { onclick: () => reveal(target, "start") }, name));
  const zones = (kind) => [...article.querySelectorAll(`[data-zone=${kind}]`)].map((zone) => link(ZONES[kind].name, zone));
  return h("section",
    h("h2.label", "Go to"),
    h("ul.plain.landmarks",
      link("The top", document.getElementById("main")),
      link("The matched passage", article.querySelector(".matched")),
      zones("headnote"),
      zones("headnote").length > 0 && link("The court’s own words", article.querySelector(":scope > p")),
      zones("dissent"),
      link("The end", [...article.querySelectorAll("p")].at(-1)),
    ),
  );
}

function provisions(shown, article) {
  const marks = [...article.querySelectorAll(".provision")];
  const entry = ({ label, count, mentions }) => {
    const own = marks.filter((mark) => mark.title === label);
    const step = stepper(own.length ? own : mentions.map(([start]) => lineAt(article, start)));
    const visit = () => {
      for (const mark of marks) mark.classList.toggle("sought", mark.title === label);
      step();
    };
    return h("li", h("button.key", { onclick: visit, title: "Go to its next mention" }, provisionName(label), h("span.muted", String(count))));
  };
  const entries = shown.provisions.toSorted((a, b) => b.count - a.count).map(entry);
  const rest = entries.slice(PROVISIONS_OPEN);
  return entries.length > 0 &&
    h("section.mentioned",
      h("h2.label", "Provisions"),
      h("ul.plain", entries.slice(0, PROVISIONS_OPEN)),
      rest.length > 0 && h("details", h("summary", `${rest.length} more`), h("ul.plain", rest)),
    );
}

const source = ({ id, source: path }) => h("p.muted.small", `This copy: ${path ? `${baseName(path)}, ` : ""}id ${id}`);
