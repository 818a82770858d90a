// The references with any of some blocking keys, in cases linked before a revision. Parameters: queries, revision.
UNWIND $queries AS query
CALL db.index.fulltext.queryNodes('reference_keys', query) YIELD node
WITH DISTINCT node
WHERE [(citing)-[:REFERS_TO]->(node) | citing.linked_at][0] < $revision
RETURN collect(elementId(node)) AS handles
