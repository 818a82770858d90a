// The cases that answer to any of some blocking keys. Parameters: queries.
UNWIND $queries AS query
CALL db.index.fulltext.queryNodes('case_link_keys', query) YIELD node
WITH DISTINCT node
RETURN collect(node.id) AS ids
