// The oldest marks, and what they call for. Parameters: limit.
MATCH (mark:PrecgUnlinked)
WITH mark ORDER BY mark.revision, mark.id LIMIT $limit
OPTIONAL MATCH (c:Case {id: mark.id})
WITH collect(elementId(mark)) AS marks, collect(mark.labels) AS labels,
     collect(DISTINCT CASE WHEN c.linked_at IS NULL THEN c.id END) AS unlinked
RETURN marks, unlinked, labels, EXISTS { MATCH (linked:Case) WHERE linked.linked_at > 0 } AS others
