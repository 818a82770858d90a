// The nearest cases, or segments of a role, by scoring every one that passes a filter. Parameters: vector, k, role, among, without, property, fingerprint.
CALL () {
  MATCH (c:Case) WHERE $among IS NULL RETURN c
  UNION ALL
  UNWIND $among AS id MATCH (c:Case {id: id}) RETURN c
}
WITH c
WHERE c[$property + '_model'] = $fingerprint AND c[$property + '_revision'] = c.revision
  AND NOT c.id IN $without
CALL (c) {
  WITH c AS holder WHERE $role IS NULL RETURN holder
  UNION ALL
  MATCH (c)-[:HAS_SEGMENT]->(s:Segment {role: $role}) RETURN s AS holder
}
WITH c.id AS id, vector.similarity.cosine(holder[$property], $vector) AS score
WHERE score IS NOT NULL
RETURN id, score
ORDER BY score DESC, id LIMIT $k
