// The court that the user will appear before. It is remembered, and shared by every view.

import { desk } from "../desk.js";
import { h, select } from "../dom.js";
import { remember, remembered } from "../preferences.js";

/** A view that is redrawn for a new forum has it `focused`, so that the arrow keys go on working. */
export function forumPicker(onChange, chosen = remembered("forum", ""), focused = false) {
  const options = [["", "Not chosen"], ...desk.choices.forums.map((name) => [name, name])];
  const control = select(options, chosen, { "data-focus": focused, title: "Marks each case binding or persuasive before this court" });
  control.addEventListener("change", () => {
    remember("forum", control.value);
    onChange?.(control.value);
  });
  return { node: h("label.inline-field", h("span.label", "Forum"), control), control };
}
