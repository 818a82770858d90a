// The sections that most of some cases mention. Parameters: ids.
UNWIND $ids AS id
MATCH (c:Case {id: id})-[mention:MENTIONS]->(p:Provision)
WITH p.section AS section, count(DISTINCT c) AS cases, sum(mention.count) AS mentions
ORDER BY cases * mentions DESC, section
LIMIT 3
RETURN collect(section) AS sections
