// Builds elements. A string only ever becomes a text node, so no text can become markup.

/** h("a.button.quiet", { href, onclick }, "Read"): the attributes may be left out. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  if (tag === "button") element.type = "button";
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value == null) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  return add(element, rest);
}

/** Appends children from nested lists, leaving out whatever is falsy. */
export function add(element, ...children) {
  for (const child of children.flat(Infinity)) if (child) element.append(child);
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren();
  return add(element, children);
}

let serial = 0;
export const uniqueId = () => `element-${++serial}`;

/** Keeps what is typed from the browser's form history, session file and online spell check. */
export const PRIVATE = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };

export const field = (label, control) => h("label.field", h("span.label", label), control);

export function select(options, chosen, attributes = {}) {
  const entries = options.map(([value, label]) => h("option", { value, selected: value === chosen }, label));
  return h("select", attributes, entries);
}

/** Scrolls to an element and moves the keyboard's place there. */
export function reveal(element, block = "center") {
  if (!element) return;
  const tall = element.getBoundingClientRect().height > innerHeight / 2;
  element.scrollIntoView({ block: tall ? "start" : block });
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

/** Presses one of a row of toggles and releases the others. */
export function pressOnly(buttons, pressed) {
  for (const button of buttons) button.setAttribute("aria-pressed", String(button === pressed));
}
