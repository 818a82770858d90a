// The box for facts or a file, with its forum and filters.

import { upload } from "../api.js";
import { desk } from "../desk.js";
import { PRIVATE, fill, h, uniqueId } from "../dom.js";
import { redo } from "../router.js";
import { excerpts } from "../shortlist.js";
import { filePicker, oneFile, takesDrops } from "./files.js";
import { filterPanel } from "./filters.js";
import { forumPicker } from "./forum.js";
import { problem } from "./states.js";

/** Shows `shown`, a search request, and calls `search(request)` with the next. */
export function queryForm(shown, search, reweighed = false) {
  const text = h("textarea", {
    ...PRIVATE,
    id: "query",
    rows: 2,
    "data-focus": !shown.text,
    "aria-label": "Facts, a question or some words",
    placeholder: "Describe the facts or the point of law, paste a draft, or drop a file here",
  });
  const [panel, message] = [filterPanel(), h("div")];
  const forum = forumPicker(reweigh, shown.forum, reweighed);
  panel.node.id = uniqueId();
  const toggle = h("button.button.disclosure", { "aria-expanded": "false", "aria-controls": panel.node.id }, "Filters");
  toggle.addEventListener("click", () => {
    panel.node.hidden = !panel.node.hidden;
    toggle.ariaExpanded = String(!panel.node.hidden);
  });

  function reweigh(chosen) {
    if (text.value === shown.text) redo({ request: { ...shown, forum: chosen }, reweighed: true });
  }

  // This view stays in the history with its own results, so it must go on showing its own query.
  function reset() {
    text.value = shown.text ?? "";
    forum.control.value = shown.forum ?? forum.control.value;
    panel.set(shown);
    fill(message);
  }

  function submit(query = { text: text.value, id: text.value === shown.text ? shown.id : undefined }) {
    const shortlisted = [...new Set(excerpts().map(({ id }) => id))];
    if (!query.text.trim()) return refuse("There is nothing to search with.", "type some facts or words, or choose a file.");
    if (panel.among.checked && !shortlisted.length) return refuse("Your shortlist is empty.", "untick that filter, or shortlist some cases first.");
    const request = { ...query, ...panel.read(shortlisted), forum: forum.control.value };
    if (shown.text) reset();
    else fill(message);
    search(request);
  }

  function refuse(why, hint) {
    fill(message, problem({ message: why, hint }));
    text.focus();
  }

  const takeFile = oneFile(async (file) => {
    fill(message, h("p.waiting", { role: "status" }, `Reading ${file.name}…`));
    try {
      const query = await upload("query/file", file, desk.file_bytes);
      if (form.isConnected) return submit(query);
      text.value = query.text;
      fill(message);
    } catch (error) {
      fill(message, problem(error));
    }
  });

  text.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    submit();
  });
  const form = h("form.composer", { autocomplete: "off", onsubmit: (event) => (event.preventDefault(), submit()) },
    text,
    h("div.toolbar",
      filePicker("Use a file", takeFile, { accept: desk.choices.suffixes.join() }),
      toggle,
      forum.node,
      h("button.button.primary", { type: "submit" }, "Search"),
    ),
    panel.node,
    message,
  );
  reset();
  return takesDrops(form, "Drop one file to search with it", takeFile);
}
