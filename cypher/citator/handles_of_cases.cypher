// The references of some cases. Parameters: ids.
UNWIND $ids AS id
MATCH (:Case {id: id})-[:REFERS_TO]->(r:Reference)
RETURN collect(elementId(r)) AS handles
