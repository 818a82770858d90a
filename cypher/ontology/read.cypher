// The ontology as it stands, and as it was when the graphs were last compared with it. No parameters.
RETURN
  COLLECT {
    MATCH (c:OntologyClass)
    RETURN [c.name, [(c)-[:SUBCLASS_OF]->(p:OntologyClass) | p.name], c.definition, c.terms, c.same_as]
  } AS classes,
  COLLECT {
    MATCH (head:OntologyClass)-[a:ALLOWS]->(tail:OntologyClass)
    RETURN [head.name, a.relation, tail.name]
  } AS allowed,
  COLLECT { MATCH (r:OntologyRelation) RETURN [r.name, r.definition, r.phrases] } AS relations,
  COLLECT { MATCH (r:PrecgRecord {key: 'ontology'}) RETURN r.value } AS seen
