// Ranks cases by their summed scores for some Lucene queries. Parameters: queries, among, without, k.
UNWIND $queries AS query
CALL db.index.fulltext.queryNodes('case_text', query) YIELD node, score
WITH node, sum(score) AS score
WITH node.id AS id, score
WHERE ($among IS NULL OR id IN $among) AND NOT id IN $without
RETURN id, score
ORDER BY score DESC, id
LIMIT $k
