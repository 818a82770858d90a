"""The word index: a cache on local disk, caught up from Neo4j."""
