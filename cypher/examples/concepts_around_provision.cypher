// The defences, doctrines or other class of concept that come up in cases on a section.
// Parameters: label="Indian Penal Code, 1860, s. 302", class="Doctrine", limit=15
WITH COLLECT { MATCH (k:OntologyClass)-[:SUBCLASS_OF*0..]->(:OntologyClass {name: $class}) RETURN k.name } AS classes
MATCH (:Provision {section: $label})<-[:MENTIONS]-(c:Case)
WITH DISTINCT c, classes
MATCH (c)-[:HAS_SEGMENT]->(:Segment)-[:CONTAINS]->(e:Entity) WHERE e.type IN classes
RETURN e.name AS name, e.type AS class, count(DISTINCT c) AS cases
ORDER BY cases DESC, name LIMIT $limit
