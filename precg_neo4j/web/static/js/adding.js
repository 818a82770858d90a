// Adds judgments, or only their missing vectors. The work goes on while other views are shown.

import { get, post, upload } from "./api.js";
import { desk, loadDesk } from "./desk.js";
import { forgetViews } from "./router.js";

const POLL_MS = 400;

/** Sends the files and follows the batch, calling `report(state)` until it is done or has failed. */
export async function addJudgments(files, report) {
  const refused = [];
  const { id } = await post("additions");
  const stay = (event) => event.preventDefault();
  addEventListener("beforeunload", stay);
  try {
    for (const [done, file] of files.entries()) {
      report({ state: "open", step: ["Sending", done, files.length, "files"], refused });
      await upload(`additions/${id}/file`, file, desk.file_bytes).catch(({ message, hint }) =>
        refused.push({ source: file.name, message, hint }),
      );
    }
  } finally {
    removeEventListener("beforeunload", stay);
  }
  if (files.length && refused.length === files.length) return report({ state: "failed", refused });
  let addition = await post(`additions/${id}/start`);
  let known = false;
  for (;;) {
    const over = ["done", "failed"].includes(addition.state);
    if (over || (addition.report && !known)) {
      known = true;
      await loadDesk();
      forgetViews();
    }
    report({ ...addition, refused });
    if (over) return;
    await new Promise((resume) => setTimeout(resume, POLL_MS));
    addition = await get(`additions/${id}`);
  }
}
