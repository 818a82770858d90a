// Where each case reports counsel's submissions: [id, starts, ends]. Parameters: ids.
MATCH (c:Case)-[:HAS_SEGMENT]->(s:Segment {role: 'argument'})
WHERE c.id IN $ids
RETURN collect([c.id, s.starts, s.ends]) AS cases
