// Cases where a conviction under one section was altered to, or replaced by, one under another.
// Parameters: from="Indian Penal Code, 1860, s. 302", to="Indian Penal Code, 1860, s. 304", limit=25
MATCH (:Provision {section: $to})<-[:MENTIONS]-(c:Case)
WITH DISTINCT c
MATCH (c)-[:HAS_SEGMENT]->(s:Segment)-[:CONTAINS]->(old:Entity)-[r:ALTERED_TO|CONVICTED_UNDER]->(new:Entity)
WHERE s.role <> 'precedent' AND (new.name = $to OR new.name STARTS WITH $to + '(')
WITH c, s, r, old, old.name = $from OR old.name STARTS WITH $from + '(' AS direct
// Else the court's ruling convicts under the new section, after an earlier conviction under the old.
WHERE direct OR (old.type <> 'Provision' AND s.role = 'present_court_ruling' AND EXISTS {
  MATCH (c)-[:HAS_SEGMENT]->(earlier:Segment)-[:CONTAINS]->(who:Entity)-[was:CONVICTED_UNDER|ARISES_UNDER]->(p:Entity)
  WHERE earlier.role <> 'precedent' AND was.end < r.start
    AND (type(was) = 'CONVICTED_UNDER' OR who.name = 'conviction')
    AND (p.name = $from OR p.name STARTS WITH $from + '(')
})
WITH c, r ORDER BY r.start DESC
WITH c, head(collect(r)) AS r
RETURN c.id AS id, c.title AS title, c.date AS date, substring(c.text, r.start, r.end - r.start) AS words
ORDER BY date DESC, id LIMIT $limit
