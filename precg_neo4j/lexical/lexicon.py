"""What is known of each English legal word before any collection is seen.

benchmarks/fit_ranker.py counts it on the judgments of the Supreme Court of India.
"""

from functools import cache
from importlib.resources import files
from io import BytesIO
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from xxhash import xxh3_64_hexdigest

from precg_neo4j.lexical.terms import Floats, Terms


class Traits(NamedTuple):
    """One value for each word. The middle three are log ratios to its use in judgments at large."""

    share: Floats  # of the judgments that use it
    headnote: Floats  # high for words that editors find worth keeping
    opening: Floats  # high for the formulas that judgments begin with
    context: Floats  # high for words that stand near citations
    cue: Floats  # its part in the log odds that a passage cites a case


class Lexicon(NamedTuple):
    """`terms` is sorted. `traits` has a row for each, and a last row for any other word."""

    terms: Terms
    traits: Floats
    edition: str

    def knows(self, words: Terms) -> NDArray[np.bool_]:
        return self.terms.take(np.searchsorted(self.terms, words), mode="clip") == words

    def of(self, words: Terms) -> Traits:
        places = np.searchsorted(self.terms, words)
        places[self.terms.take(places, mode="clip") != words] = len(self.terms)
        return Traits(*self.traits[places].T)


@cache
def lexicon() -> Lexicon:
    data = files(__package__).joinpath("lexicon.npz").read_bytes()
    with np.load(BytesIO(data)) as arrays:
        return Lexicon(arrays["terms"], arrays["traits"].astype("f4"), xxh3_64_hexdigest(data))
