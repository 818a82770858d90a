"""The default extractor: grammar, a lexicon and sentence patterns, with no model."""

from precg_plugins.extractors.rules.extractor import RulesExtractor

__all__ = ["RulesExtractor"]
