// Counts the votes of the references with any of some blocking keys. Parameters: queries.
UNWIND $queries AS query
CALL db.index.fulltext.queryNodes('reference_keys', query) YIELD node
WITH DISTINCT node
UNWIND node.votes AS vote
RETURN vote, count(*) AS count
