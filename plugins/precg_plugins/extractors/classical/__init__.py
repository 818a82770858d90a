"""The paper's classical extractor: a trained entity recogniser and a dependency parser."""

from precg_plugins.extractors.classical.extractor import ClassicalExtractor

__all__ = ["ClassicalExtractor"]
