// Makes the stored ontology equal to the given one, keeping users' own properties on what stays. Parameters: classes, allowed, relations.
CALL () {
  MATCH (c:OntologyClass) WHERE c.name IS NULL OR NOT c.name IN [row IN $classes | row.name]
  DETACH DELETE c
}
CALL () {
  UNWIND $classes AS row
  MERGE (c:OntologyClass {name: row.name})
  SET c.definition = row.definition, c.terms = row.terms, c.same_as = row.same_as
  WITH c, row
  MATCH (c)-[old:SUBCLASS_OF]->(parent:OntologyClass) WHERE NOT parent.name IN row.parents
  DELETE old
}
CALL () {
  UNWIND $classes AS row
  UNWIND row.parents AS name
  MATCH (c:OntologyClass {name: row.name}), (parent:OntologyClass {name: name})
  MERGE (c)-[:SUBCLASS_OF]->(parent)
}
CALL () {
  MATCH (head:OntologyClass)-[old:ALLOWS]->(tail:OntologyClass)
  WHERE old.relation IS NULL OR NOT [head.name, old.relation, tail.name] IN $allowed
  DELETE old
}
CALL () {
  UNWIND $allowed AS row
  MATCH (head:OntologyClass {name: row[0]}), (tail:OntologyClass {name: row[2]})
  MERGE (head)-[:ALLOWS {relation: row[1]}]->(tail)
}
CALL () {
  MATCH (r:OntologyRelation) WHERE r.name IS NULL OR NOT r.name IN [row IN $relations | row.name]
  DETACH DELETE r
}
UNWIND $relations AS row
MERGE (r:OntologyRelation {name: row.name})
SET r.definition = row.definition, r.phrases = row.phrases
