// Cases that mention an Act in $titles, or one of $wanted: [section, label, whether the bare section will do].
CALL () {
  UNWIND $wanted AS row
  MATCH (p:Provision {section: row[0]})
  WHERE p.label + '(' STARTS WITH row[1] + '(' OR (row[2] AND p.label = p.section)
  MATCH (c:Case)-[:MENTIONS]->(p)
  RETURN c
  UNION
  MATCH (c:Case)-[:MENTIONS]->(:Provision)-[:PART_OF]->(act:Act) WHERE act.title IN $titles
  RETURN c
  UNION
  MATCH (c:Case)-[:MENTIONS_ACT]->(act:Act) WHERE act.title IN $titles
  RETURN c
}
RETURN collect(c.id) AS ids
