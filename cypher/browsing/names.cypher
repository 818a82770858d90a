// Every court, judge, section and Act with its number of cases, the commonest first. Parameters: kind.
CALL () {
  WITH $kind AS kind WHERE kind = 'court'
  MATCH (c:Case) WHERE c.court IS NOT NULL
  RETURN c.court AS name, count(c) AS cases
  UNION ALL
  WITH $kind AS kind WHERE kind = 'judge'
  MATCH (j:Judge)
  RETURN j.name AS name, COUNT { (j)-[:SAT_ON]->() } AS cases
  UNION ALL
  WITH $kind AS kind WHERE kind = 'provision'
  MATCH (c:Case)-[:MENTIONS]->(p:Provision)
  RETURN p.section AS name, count(DISTINCT c) AS cases
  UNION ALL
  WITH $kind AS kind WHERE kind = 'provision'
  MATCH (c:Case)-[:MENTIONS_ACT]->(act:Act)
  RETURN act.title AS name, count(c) AS cases
}
WITH name, cases ORDER BY cases DESC, name
RETURN collect([name, cases]) AS names
