// The sections that each case mentions, and how often. Parameters: ids.
UNWIND $ids AS id
MATCH (c:Case {id: id})
RETURN id,
  COLLECT { MATCH (c)-[m:MENTIONS]->(p:Provision) RETURN [p.section, m.count] } AS sections
