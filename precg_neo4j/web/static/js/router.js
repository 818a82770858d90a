// Views and the browser's history. Browsers write both the address and history.state to disk, so
// those hold only a view's name, case ids and a random key. What was typed stays in `visits`.

import { withParameters } from "./api.js";

const KEPT_VIEWS = 30;
const visits = new Map();
const latest = new Map();
let views;
let current;

export const address = (view, parameters) => withParameters(`#/${view}`, parameters);

/** `table` maps a name to { title, render(parameters, memory) }. A `fresh` view is never reused. */
export function startRouter(table) {
  views = table;
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => location.hash.startsWith("#token=") || show());
  document.addEventListener("click", followLink);
  show();
}

/** Opens a view. `memory` is what it needs that must stay out of the address. */
export function go(href, memory = {}) {
  enter(href, { memory });
}

/** Draws the current view again from other memory, in the same place in the history. */
export function redo(memory) {
  visits.set(history.state.key, { memory });
  show();
}

/** After the collection has changed, each view is drawn again when it is next shown. */
export function forgetViews() {
  for (const visit of visits.values()) if (visit !== current) visit.node = null;
}

export function nameView(node, title) {
  const visit = [...visits.values()].find((one) => one.node?.contains(node));
  if (visit) visit.title = title;
  if (visit === current) document.title = `${title} · precg`;
}

function followLink(event) {
  const link = event.target.closest("a[href^='#/']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  // The masthead leads back to where the work was left; a second click there starts afresh.
  const left = latest.get(link.dataset.section);
  if (left && left !== current) enter(left.href, left);
  else go(link.getAttribute("href"));
}

function enter(href, visit) {
  const key = newKey();
  history.pushState({ key }, "", href);
  visits.set(key, visit);
  show();
}

const newKey = () => Math.random().toString(36).slice(2);

function show() {
  if (current) Object.assign(current, { scroll: scrollY, focus: document.activeElement });
  if (!history.state?.key) history.replaceState({ key: newKey() }, "");
  const visit = visits.get(history.state.key) ?? { memory: {} };
  visits.delete(history.state.key);
  visits.set(history.state.key, visit);
  for (const old of [...visits.values()].slice(0, -KEPT_VIEWS)) if (old !== visit) old.node = null;

  const [wanted, parameters = ""] = location.hash.slice(2).split("?");
  const name = Object.hasOwn(views, wanted) ? wanted : "search";
  const view = views[name];
  const reused = visit.node && !view.fresh;
  current = Object.assign(visit, { href: location.hash || "#/search" });
  latest.set(name, visit);
  if (!reused) visit.node = view.render(new URLSearchParams(parameters), visit.memory);
  document.title = `${visit.title ?? view.title} · precg`;
  const main = document.getElementById("main");
  main.replaceChildren(visit.node);
  for (const link of document.querySelectorAll("[data-section]")) {
    link.ariaCurrent = link.dataset.section === name ? "page" : null;
  }
  scrollTo(0, reused ? visit.scroll : 0);
  const focus = reused && main.contains(visit.focus) ? visit.focus : main.querySelector("[data-focus]");
  (focus ?? main).focus({ preventScroll: true });
  dispatchEvent(new Event("viewshown"));
}
