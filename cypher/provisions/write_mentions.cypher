// Joins $cases, each {id, provisions, acts}, to what they mention: [label or title, starts, ends].
UNWIND $cases AS row
MATCH (c:Case {id: row.id})
CALL (c, row) {
  UNWIND row.provisions AS mention
  MATCH (p:Provision {label: mention[0]})
  CREATE (c)-[:MENTIONS {count: size(mention[1]), starts: mention[1], ends: mention[2]}]->(p)
}
CALL (c, row) {
  UNWIND row.acts AS mention
  MATCH (a:Act {title: mention[0]})
  CREATE (c)-[:MENTIONS_ACT {count: size(mention[1]), starts: mention[1], ends: mention[2]}]->(a)
}
