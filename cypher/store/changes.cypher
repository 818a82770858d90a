// The cases written or removed after a revision, up to the current one. Parameters: since.
MATCH (s:PrecgStore)
WITH s.identity AS identity, s.revision AS revision
RETURN identity, revision,
  COLLECT { MATCH (c:Case) WHERE c.revision > $since RETURN [c.id, c.revision] } AS written,
  COLLECT { MATCH (r:PrecgRemoval) WHERE r.revision > $since RETURN r.id } AS removed,
  COUNT { (:Case) } AS total
