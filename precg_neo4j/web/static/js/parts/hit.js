// A precedent: the query's passage beside its own, with its reasons and treatment.

import { h } from "../dom.js";
import { shortlistToggle } from "../shortlist.js";
import { highlighted } from "../text.js";
import { ZONES, counted } from "../words.js";
import { caseAddress, caseFacts, caseLink, warnings, weightBadge, zoneBadge } from "./cases.js";

/** `yours` names the query's side, which is left out without it. */
export function hitCard(hit, { yours, rank = hit.rank, heading = "h3" } = {}) {
  const span = [hit.start, hit.end];
  const copies = hit.copies.length > 0 && counted(hit.copies.length + 1, "copy", "copies");
  return h("article.hit",
    h("header",
      rank && h("span.rank", String(rank)),
      h("div.named", h(heading, caseLink(hit, span)), caseFacts(hit, copies)),
      h("div.tools", weightBadge(hit), shortlistToggle(hit, hit.title)),
    ),
    warnings(hit.negative_treatment),
    hit.passage &&
      h("div.passages",
        yours && hit.query_passage &&
          h("figure.yours", h("figcaption", yours), h("blockquote", highlighted(hit.query_passage, hit.query_highlights))),
        precedentPassage(hit),
      ),
    h("footer",
      h("ul.reasons", { "aria-label": "Why it is here" }, hit.reasons.map((reason) => h("li", reason))),
      h("a.onward", { href: caseAddress(hit.id, { span }) }, hit.location ? `Read at ${hit.location}` : "Read in context"),
    ),
  );
}

export function precedentPassage(hit) {
  const zone = ZONES[hit.zone];
  return h("figure.theirs",
    h("figcaption", ["The judgment", hit.location].filter(Boolean).join(", "), zoneBadge(hit.zone), zone && h("span.aside", zone.caution)),
    h("blockquote", /^\p{Ll}/u.test(hit.passage) && "… ", highlighted(hit.passage, hit.highlights), /[\p{L}\d,]$/u.test(hit.passage) && " …"),
  );
}
