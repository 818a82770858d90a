// What is sought by the references under some keys (null: any) that no printed citation settles, in cases linked before a revision. Parameters: queries, revision.
CALL () {
  UNWIND $queries AS query
  CALL db.index.fulltext.queryNodes('reference_keys', query) YIELD node
  RETURN DISTINCT node AS r
  UNION ALL
  WITH null AS nothing WHERE $queries IS NULL
  MATCH (r:Reference) RETURN r
}
WITH r, r.citations AS citations, CASE r.how WHEN 'citation' THEN r.cases[0] END AS cited
WHERE r.name IS NOT NULL AND NOT EXISTS { MATCH (c:Case {id: cited}) WHERE any(label IN c.citations WHERE label IN citations) }
WITH r, citations WHERE [(citing)-[:REFERS_TO]->(r) | citing.linked_at][0] < $revision
RETURN elementId(r) AS handle, [r.name, citations, r.year, r.court, r.keys] AS sought
