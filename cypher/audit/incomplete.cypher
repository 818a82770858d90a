// Cases that lack some of what was written with them. A user may add entities and mentions. No parameters.
MATCH (c:Case) WHERE c.digest IS NOT NULL
WITH c, c.sizes AS sizes
WHERE c.text IS NULL OR c.link_keys IS NULL
   OR any(name IN c.judges WHERE NOT EXISTS { (c)<-[:SAT_ON]-(j:Judge) WHERE j.name = name })
   OR size(c.text) <> sizes[0]
   OR COUNT { (c)-[:HAS_SEGMENT]->(:Segment) } <> sizes[1]
   OR COUNT { (c)-[:HAS_SEGMENT]->()-[:CONTAINS]->(:Entity) } < sizes[2]
   OR COUNT { (c)-[:HAS_SEGMENT]->()-[:CONTAINS]->()-->(:Entity) } < sizes[3]
   OR COUNT { (c)-[:REFERS_TO]->(:Reference) } <> sizes[4]
   OR COUNT { (c)-[:MENTIONS|MENTIONS_ACT]->() } < sizes[5]
WITH c.id AS id ORDER BY id
RETURN count(id) AS count, collect(id)[..10] AS examples
