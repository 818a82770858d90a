"""Rebuilds ontology/tables/party_words.csv: how many titles in 10,000 hold each common word.

Run it from the repository's root as `python -m benchmarks.party_words`.
"""

import re
from collections import Counter
from pathlib import Path

from benchmarks.harness import texts
from precg_neo4j.law.parties import party, split_name

_PARTIES = re.compile(r"PETITIONER:(.{1,400}?)Vs\.\s+RESPONDENT:(.{1,400}?)DATE OF", re.DOTALL)


def main() -> None:
    judgments = texts("supreme-court/corpus").values()
    counts: Counter[str] = Counter()
    for text in judgments:
        title = text.split("\n", 2)[1].rpartition(" on ")[0]
        block = _PARTIES.search(text[:2000])
        sides = (*split_name(title), *(block.groups() if block else ()))
        counts.update({word for side in sides for word in party(side).words})
    rows = [f"{w},{10_000 * n / len(judgments):.0f}\n" for w, n in sorted(counts.items()) if n > 2]
    Path("ontology/tables/party_words.csv").write_text("word,per_10000\n" + "".join(rows), "utf-8")


if __name__ == "__main__":
    main()
