// Laws and orders that were said or found to violate, or not to violate, an article or a section.
// Parameters: label="Constitution of India, art. 14", limit=25
MATCH (:Provision {section: $label})<-[:MENTIONS]-(c:Case)
WITH DISTINCT c
MATCH (c)-[:HAS_SEGMENT]->(s:Segment)-[:CONTAINS]->(what:Entity)-[r:VIOLATES|DOES_NOT_VIOLATE|CHALLENGED_UNDER]->(p:Entity)
WHERE (p.name = $label OR p.name STARTS WITH $label + '(')
RETURN c.id AS id, c.date AS date, s.role AS role, what.name AS what, type(r) AS verdict,
  substring(c.text, r.start, r.end - r.start) AS words
ORDER BY date DESC, id, r.start LIMIT $limit
