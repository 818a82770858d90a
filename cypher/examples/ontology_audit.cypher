// Stored entities and relations that the ontology does not allow. No rows means none.
MATCH (e:Entity)
WITH e.type AS class, count(*) AS count
WHERE NOT EXISTS { (:OntologyClass {name: class}) }
RETURN class AS head, null AS relation, null AS tail, count
UNION ALL
MATCH (h:Entity)-[r]->(t:Entity)
WITH h.type AS head, type(r) AS relation, t.type AS tail, count(*) AS count
WHERE NOT EXISTS {
  MATCH (:OntologyClass {name: head})-[:SUBCLASS_OF*0..]->()-[:ALLOWS {relation: relation}]->(end)
  WHERE EXISTS { (:OntologyClass {name: tail})-[:SUBCLASS_OF*0..]->(end) }
}
RETURN head, relation, tail, count
