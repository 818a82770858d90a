// Provisions that counsel argued but that are absent from the ratio and the ruling.
// Parameters: limit=25
MATCH (c:Case)-[:HAS_SEGMENT]->(argument:Segment {role: 'argument'})
WHERE EXISTS { (c)-[:HAS_SEGMENT]->(:Segment {role: 'ratio'}) }
WITH c, argument ORDER BY c.date DESC, c.id
WITH c, argument, COLLECT {
  MATCH (c)-[:HAS_SEGMENT]->(s:Segment)-[:CONTAINS]->(e:Entity {type: 'Provision'})
  WHERE s.role IN ['ratio', 'present_court_ruling']
  RETURN e.name
} AS decided
WITH c, COLLECT {
  MATCH (argument)-[:CONTAINS]->(e:Entity {type: 'Provision'})
  WHERE none(name IN decided WHERE name = e.name OR name STARTS WITH e.name + '(' OR e.name STARTS WITH name + '(')
  RETURN e.name ORDER BY e.name
} AS provisions
WHERE size(provisions) > 0
RETURN c.id AS id, c.title AS title, provisions
LIMIT $limit
