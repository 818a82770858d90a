// The cases that answer to any of some blocking keys. Parameters: queries.
UNWIND $queries AS query
CALL db.index.fulltext.queryNodes('case_link_keys', query) YIELD node
RETURN collect(DISTINCT node.id) AS ids
