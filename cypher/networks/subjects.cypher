// The sections that mark some cases out: many of them mention it, and few others do. Parameters: ids.
UNWIND $ids AS id
MATCH (c:Case {id: id})-[:MENTIONS]->(p:Provision)
WITH p, count(c) AS here
WITH p.section AS section, sum(here) AS here, sum(COUNT { (p)<-[:MENTIONS]-() }) AS anywhere
ORDER BY 1.0 * here * here / anywhere DESC, section
LIMIT 3
RETURN collect(section) AS sections
