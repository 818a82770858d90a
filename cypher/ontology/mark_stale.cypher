// Marks cases for `precg rebuild`. Parameters: ids.
MATCH (c:Case) WHERE c.id IN $ids
SET c.stale = true
