// Deletes cases' segments and entities. Parameters: ids.
MATCH (c:Case) WHERE c.id IN $ids
REMOVE c.rejected, c.rejected_counts
WITH c
MATCH (c)-[:HAS_SEGMENT]->(s:Segment)
CALL (s) {
  MATCH (s)-[:CONTAINS]->(e:Entity)
  DETACH DELETE e
}
DETACH DELETE s
