// The court that the user will appear before. It is remembered, and shared by every view.

import { desk } from "../desk.js";
import { h, select } from "../dom.js";
import { remember, remembered } from "../preferences.js";

export function forumPicker(onChange, chosen = remembered("forum", "")) {
  const options = [["", "Not chosen"], ...desk.choices.forums.map((name) => [name, name])];
  const control = select(options, chosen, { title: "Marks each case binding or persuasive before this court" });
  control.addEventListener("change", () => {
    remember("forum", control.value);
    onChange?.();
  });
  return { node: h("label.inline-field", h("span.label", "Forum"), control), control };
}
