// Who was convicted under a section, and the sentences named with that conviction.
// Parameters: label="Indian Penal Code, 1860, s. 302", limit=25
MATCH (:Provision {section: $label})<-[:MENTIONS]-(c:Case)
WITH DISTINCT c
MATCH (c)-[:HAS_SEGMENT]->(s:Segment)-[:CONTAINS]->(who:Entity)-[r:CONVICTED_UNDER]->(p:Entity)
WHERE s.role <> 'precedent' AND (p.name = $label OR p.name STARTS WITH $label + '(')
OPTIONAL MATCH (who)-[sentenced:SENTENCED_TO]->(punishment:Entity) WHERE sentenced.start = r.start
RETURN c.id AS id, c.date AS date, who.name AS convicted, collect(DISTINCT punishment.name) AS sentences
ORDER BY date DESC, id, convicted LIMIT $limit
