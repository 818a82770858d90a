// Cases with every segment's graph, a column at a time. Parameters: ids.
UNWIND $ids AS id
MATCH (c:Case {id: id})
CALL (c) {
  MATCH (c)-[:HAS_SEGMENT]->(s:Segment)
  CALL (s) {
    MATCH (s)-[:CONTAINS]->(e:Entity)
    RETURN collect(id(e)) AS nodes, collect(coalesce(e.name, '')) AS names,
      collect(coalesce(e.type, '')) AS types, collect(coalesce(e.offsets, [])) AS offsets
  }
  CALL (s) {
    MATCH (s)-[:CONTAINS]->(head)-[r]->(tail)
    RETURN collect([id(head), type(r), id(tail)]) AS edges
  }
  RETURN collect([s.role, s.starts, s.ends, nodes, names, types, offsets, edges]) AS segments
}
RETURN c.id AS id, c.revision AS revision, segments
