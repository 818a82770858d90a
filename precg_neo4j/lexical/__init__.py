"""The index of words, word pairs and citation contexts: a cache of Neo4j on local disk."""
