// What can be done with words that are selected in a judgment.

import { h } from "../dom.js";
import { address, go } from "../router.js";
import { shortlist } from "../shortlist.js";
import { CodePoints } from "../text.js";
import { ZONES, day, located, zoneAt } from "../words.js";
import { selectedSpan } from "./judgment.js";
import { action, toast } from "./states.js";

export function citationOf({ id, header }) {
  const reported = header.citations.length ? header.citations.join("; ") : [header.court, day(header.date)].filter(Boolean).join(", ");
  return [header.title || id, reported].filter(Boolean).join(", ");
}

export async function copy(text, done) {
  if (!navigator.clipboard) throw new Error("Browsers allow copying only on this machine or over HTTPS.");
  await navigator.clipboard.writeText(text);
  toast(done);
}

function showBar() {
  const [bar, article] = [".selection-bar", ".judgment"].map((name) => document.querySelector(name));
  const selection = getSelection();
  if (bar) bar.hidden = selection.isCollapsed || !article.contains(selection.anchorNode);
}

export function selectionBar(shown, article) {
  const withSelection = (use) => () => {
    const span = selectedSpan(article);
    return span && use(new CodePoints(shown.text).slice(...span).trim(), span);
  };
  const quote = (words, [start]) => {
    const zone = ZONES[zoneAt(shown.layout, start)]?.name.toLowerCase();
    const source = [citationOf(shown), located(shown.layout, start), zone].filter(Boolean).join(", ");
    return copy(`“${words}” (${source})`, "Copied with its citation.");
  };
  const setAside = (_, [start, end]) => {
    shortlist({ id: shown.id, start, end });
    toast("The passage is on your shortlist.");
  };
  // The same listener is only ever added once.
  document.addEventListener("selectionchange", showBar);
  addEventListener("viewshown", showBar);
  return h("div.selection-bar", { hidden: true, role: "toolbar", "aria-label": "Selected words", onmousedown: (event) => event.preventDefault() },
    action("Copy with citation", withSelection(quote)),
    action("Shortlist passage", withSelection(setAside)),
    action("Find precedents", withSelection((text) => go(address("search"), { request: { text } }))),
  );
}
