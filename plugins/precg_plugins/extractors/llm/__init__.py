"""The PRecG paper's extractor: a language model reads each segment under the ontology."""
