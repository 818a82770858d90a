"""The few words that say what a case is about. They depend on no other case, so they are cached."""

import numpy as np

from precg_neo4j.lexical.lexicon import lexicon
from precg_neo4j.lexical.terms import TERM_BITS, Floats, Terms

KEY_WORDS = 64
_RAREST_SHARE = 0.002


def key_words(words: Terms) -> Terms:
    """KEY_WORDS integers, each a term with its weight in the lowest byte; 0 where words run out."""
    distinct, counts = np.unique(words, return_counts=True)
    traits = lexicon().of(distinct)
    rarity = -np.log(traits.share.clip(_RAREST_SHARE, 0.99))
    weights = np.sqrt(counts) * rarity * np.exp(0.5 * traits.headnote)
    top = np.argsort(-weights, kind="stable")[:KEY_WORDS]
    packed = np.zeros(KEY_WORDS, np.uint64)
    if len(top):
        packed[: len(top)] = distinct[top] | (255 * weights[top] / weights.max()).astype(np.uint64)
    return packed


def unpacked(packed: Terms) -> tuple[Terms, Floats]:
    return packed & TERM_BITS, (packed & np.uint64(255)).astype(np.float32)
