// The best of an index's nearest segments that have a role and pass a filter, scored afresh. Parameters: name, reach, vector, k, role, among, without, property, fingerprint.
CALL db.index.vector.queryNodes($name, $reach, $vector) YIELD node AS s
WHERE s.role = $role
MATCH (c:Case)-[:HAS_SEGMENT]->(s)
WHERE c[$property + '_model'] = $fingerprint AND c[$property + '_revision'] = c.revision
  AND NOT c.id IN $without AND ($among IS NULL OR c.id IN $among)
RETURN c.id AS id, vector.similarity.cosine(s[$property], $vector) AS score
ORDER BY score DESC, id LIMIT $k
