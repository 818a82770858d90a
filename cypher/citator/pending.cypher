// The oldest marks, and what they call for. Parameters: limit.
MATCH (mark:PrecgUnlinked)
WITH mark ORDER BY mark.revision, mark.id LIMIT $limit
OPTIONAL MATCH (c:Case {id: mark.id})
WITH collect(elementId(mark)) AS marks, max(mark.revision) AS revision,
     collect(DISTINCT CASE WHEN c.linked_at IS NULL THEN c.id END) AS unlinked,
     collect(mark.keys) + collect(c.link_keys) AS keys, collect(mark.labels) AS labels
RETURN marks, revision, unlinked, keys, labels,
       EXISTS { MATCH (linked:Case) WHERE linked.linked_at > 0 } AS others,
       EXISTS { MATCH (linked:Case) WHERE linked.linked_at < revision } AS outdates
