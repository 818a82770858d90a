// Adds cases, or rewrites our own properties on those that are there. Parameters: cases, revision.
UNWIND $cases AS row
MERGE (c:Case {id: row.id})
SET c += row.properties, c.revision = $revision
CREATE (c)-[:READ_FROM]->(:PrecgOriginal {document: row.document, sketch: row.sketch, bands: row.bands})
FOREACH (name IN coalesce(row.properties.judges, []) | MERGE (j:Judge {name: name}) MERGE (j)-[:SAT_ON]->(c))
WITH row
MATCH (r:PrecgRemoval {id: row.id})
DELETE r
