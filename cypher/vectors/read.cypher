// The current vector of each case, or of its segment in a role. Parameters: ids, role, property, fingerprint.
MATCH (c:Case)
WHERE c.id IN $ids AND c[$property + '_model'] = $fingerprint AND c[$property + '_revision'] = c.revision
OPTIONAL MATCH (c)-[:HAS_SEGMENT]->(s:Segment {role: $role})
RETURN c.id AS id, CASE WHEN $role IS NULL THEN c[$property] ELSE s[$property] END AS vector
