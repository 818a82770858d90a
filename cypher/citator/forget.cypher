// Deletes cases' references and derived links, and returns what depended on them. Parameters: ids, revision.
UNWIND $ids AS id
MATCH (c:Case {id: id})
WITH c,
     COLLECT { MATCH (p:ParallelCitation)-[:CITATION_OF]->(c) RETURN p.label } AS learned,
     COLLECT { MATCH (c)-[:REFERS_TO]->(r:Reference) UNWIND r.votes AS vote RETURN vote } AS votes
WITH collect({case: c, learned: learned, votes: votes}) AS found
UNWIND found AS row
WITH row, row.case AS c
CALL (c) {
  MATCH (citing:Case)-[link:CITES]->(c) WHERE link.starts IS NOT NULL
  DELETE link
  SET citing.links_revision = $revision
  WITH citing
  MATCH (citing)-[:REFERS_TO]->(r:Reference) WHERE c.id IN r.cases
  SET r.cases = CASE WHEN size(r.cases) > 1 THEN [other IN r.cases WHERE other <> c.id] END
}
CALL (c) { MATCH (c)-[link:CITES]->() WHERE link.starts IS NOT NULL DELETE link }
CALL (c) { MATCH (c)-[:REFERS_TO]->(r:Reference) DETACH DELETE r }
CALL (c) {
  MATCH (p:ParallelCitation)-[of:CITATION_OF]->(c)
  DELETE of
  WITH p WHERE NOT EXISTS { (p)--() }
  DELETE p
}
REMOVE c.linked_at, c.link_keys
RETURN c.id AS id, row.learned AS learned, row.votes AS votes
