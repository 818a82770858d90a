// Cases that are recorded as embedded, with a vector missing or of another size. Parameters: property, fingerprint, dimension, segment_dimension.
MATCH (c:Case) WHERE c[$property + '_model'] = $fingerprint AND c[$property + '_revision'] = c.revision
  AND (coalesce(size(c[$property]), 0) <> $dimension
       OR EXISTS { (c)-[:HAS_SEGMENT]->(s) WHERE size(s[$property]) <> $segment_dimension })
WITH c.id AS id ORDER BY id
RETURN count(id) AS count, collect(id)[..10] AS examples
