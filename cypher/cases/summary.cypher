// What the collection holds. Parameters: made_by.
CALL () {
  MATCH (c:Case)
  RETURN count(c) AS cases, count(c.date) AS dated, min(c.date) AS earliest, max(c.date) AS latest,
         count(CASE WHEN c.stale OR c.made_by <> $made_by THEN 1 END) AS outdated
}
RETURN cases, dated, earliest, latest, outdated,
  COLLECT { MATCH (c:Case) WHERE c.court IS NOT NULL WITH c.court AS court, count(*) AS heard
            RETURN [court, heard] ORDER BY heard DESC, court } AS courts,
  COUNT { ()-[:CITES]->() } AS links, COUNT { ()-[:SAME_AS]->() } AS copies, COUNT { (:Provision) } AS provisions,
  COUNT { (:Segment) } AS segments, COUNT { (:Entity) } AS entities
