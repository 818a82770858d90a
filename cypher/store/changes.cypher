// The cases written or removed after a revision, and the latest revision whose changes are sure to be among them. Parameters: since.
MATCH (s:PrecgStore)
WITH s.identity AS identity, CASE WHEN s.settled < s.revision THEN s.settled ELSE s.revision END AS revision
RETURN identity, revision,
  COLLECT { MATCH (c:Case) WHERE c.revision > $since RETURN [c.id, c.revision] } AS written,
  COLLECT { MATCH (r:PrecgRemoval) WHERE r.revision > $since RETURN r.id } AS removed,
  COUNT { (:Case) } AS total
