// The best of an index's nearest cases that pass a filter, scored afresh. Parameters: name, reach, vector, k, among, without, property, fingerprint.
CALL db.index.vector.queryNodes($name, $reach, $vector) YIELD node AS c
WHERE c[$property + '_model'] = $fingerprint AND c[$property + '_revision'] = c.revision
  AND NOT c.id IN $without AND ($among IS NULL OR c.id IN $among)
RETURN c.id AS id, vector.similarity.cosine(c[$property], $vector) AS score
ORDER BY score DESC, id LIMIT $k
