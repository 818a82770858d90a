// For each list of bands, the cases that share most of them. Parameters: bands.
UNWIND range(0, size($bands) - 1) AS position
CALL db.index.fulltext.queryNodes('precg_original_bands', $bands[position], {limit: 20}) YIELD node
MATCH (c:Case)-[:READ_FROM]->(node)
RETURN position, c.digest AS digest, node.sketch AS sketch,
       c {.id, .title, .petitioner, .respondent, .court, .date, .judges, .bench_size, .case_number, .citations, .source,
          copies: [(c)-[:SAME_AS]-(copy:Case) | copy.id]} AS case
