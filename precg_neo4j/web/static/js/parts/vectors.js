// Offers to make the vectors that similar cases are found by.

import { addJudgments } from "../adding.js";
import { desk } from "../desk.js";
import { fill, h } from "../dom.js";
import { counted } from "../words.js";
import { problem, progress } from "./states.js";

/** Nothing if every case has its vector. `done()` is called once they all have. */
export function vectorsOffer(done, missing = desk.status.cases - desk.status.embedded) {
  if (!missing) return null;
  const follow = ({ state, step, failure }) => {
    if (state === "done") done();
    else fill(box, failure ? problem(failure) : progress(step ?? ["Loading the model"]));
  };
  const make = () => addJudgments([], follow).catch((error) => fill(box, problem(error)));
  const box = h("div.notice",
    h("p", `${counted(missing, "case has", "cases have")} no vector from the current model, and cannot be found as similar. Search does not need them.`),
    h("button.button", { onclick: make }, "Make the vectors"),
  );
  return box;
}
