// The shortlist: case ids and offsets alone, so it says nothing of the queries that found them.

import { desk } from "./desk.js";
import { h } from "./dom.js";
import { remember, remembered } from "./preferences.js";

const key = () => `shortlist:${desk.status.home}`;
const same = (a, b) => a.id === b.id && a.start === b.start && a.end === b.end;
const toggles = new WeakMap();

export const excerpts = () => remembered(key(), []);

export function keep(list) {
  remember(key(), list);
  refresh();
}

export function shortlist({ id, start = 0, end = 0 }) {
  keep([...excerpts().filter((other) => !same(other, { id, start, end })), { id, start, end }]);
}

export function shortlistToggle({ id, start = 0, end = 0 }, title) {
  const excerpt = { id, start, end };
  const button = h("button.button.toggle", { "data-shortlist": true, "aria-label": `Shortlist ${title}` });
  button.addEventListener("click", () => {
    const others = excerpts().filter((other) => !same(other, excerpt));
    keep(others.length < excerpts().length ? others : [...others, excerpt]);
  });
  toggles.set(button, excerpt);
  return press(button, excerpts());
}

function press(button, list) {
  const listed = list.some((other) => same(other, toggles.get(button)));
  button.setAttribute("aria-pressed", String(listed));
  button.textContent = listed ? "Shortlisted" : "Shortlist";
  return button;
}

function refresh() {
  const list = excerpts();
  for (const button of document.querySelectorAll("[data-shortlist]")) press(button, list);
  const count = document.getElementById("shortlisted");
  count.textContent = list.length;
  count.hidden = !list.length;
}

/** Follows the shortlist through changes of view, and through other tabs. */
export function watchShortlist() {
  addEventListener("viewshown", refresh);
  addEventListener("storage", refresh);
}
