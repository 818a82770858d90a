// The cases that came with one of these ids: the id itself, and each id~hash. Parameters: ids.
UNWIND $ids AS id
CALL (id) {
  MATCH (c:Case {id: id}) RETURN c
  UNION
  MATCH (c:Case) WHERE c.id STARTS WITH id + '~' RETURN c
}
RETURN id AS wanted, c.digest AS digest, [(c)-[:READ_FROM]->(o:PrecgOriginal) | o.sketch][0] AS sketch,
       c {.id, .title, .petitioner, .respondent, .court, .date, .judges, .bench_size, .case_number, .citations, .source} AS case
