// Where a remedy was granted or refused, and by whom.
// Parameters: name="anticipatory bail", limit=25
MATCH (c:Case)-[:HAS_SEGMENT]->(s:Segment)-[:CONTAINS]->(remedy:Entity)
WHERE toLower(remedy.name) = toLower($name)
MATCH (remedy)-[r:GRANTED|REFUSED|HAD_OUTCOME]-(other:Entity)
WITH c, s, r, other, type(r) = 'HAD_OUTCOME' AS unsigned
RETURN c.id AS id, c.date AS date, s.role AS role,
  CASE WHEN unsigned THEN other.name ELSE toLower(type(r)) END AS outcome,
  CASE WHEN unsigned THEN null ELSE other.name END AS by,
  substring(c.text, r.start, r.end - r.start) AS words
ORDER BY date DESC, id, r.start LIMIT $limit
