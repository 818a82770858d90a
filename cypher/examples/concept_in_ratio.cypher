// Cases whose reasoning dwells most on a doctrine, right, offence or other concept.
// Parameters: name="natural justice", limit=10
MATCH (c:Case)-[:HAS_SEGMENT]->(:Segment {role: 'ratio'})-[:CONTAINS]->(e:Entity)
WHERE toLower(e.name) = toLower($name)
RETURN c.id AS id, c.title AS title, c.date AS date, sum(size(e.offsets) / 2) AS mentions
ORDER BY mentions DESC, id LIMIT $limit
