"""The ontology and the legal tables, as data."""
