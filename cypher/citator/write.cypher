// Stores what cases cite, and marks them for linking. Parameters: cases, revision.
UNWIND $cases AS row
MATCH (c:Case {id: row.id})
SET c.link_keys = row.keys
CREATE (:PrecgUnlinked {id: row.id, revision: $revision})
FOREACH (properties IN row.references | CREATE (c)-[:REFERS_TO]->(r:Reference) SET r = properties)
