// Each class of entity and each shape of relation that is stored, with its count and its cases. No parameters.
MATCH (c:Case)-[:HAS_SEGMENT]->(:Segment)-[:CONTAINS]->(e:Entity)
RETURN [e.type] AS shape, count(*) AS count, collect(DISTINCT c.id) AS cases
UNION ALL
MATCH (c:Case)-[:HAS_SEGMENT]->(:Segment)-[:CONTAINS]->(head:Entity)-[r]->(tail:Entity)
RETURN [head.type, type(r), tail.type] AS shape, count(*) AS count, collect(DISTINCT c.id) AS cases
