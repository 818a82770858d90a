// How many of some cases, or of all given null, cite each of a few. Parameters: ids, among.
UNWIND $ids AS id
MATCH (c:Case {id: id})
RETURN id, COUNT { (citing:Case)-[:CITES]->(c) WHERE $among IS NULL OR citing.id IN $among } AS cited_by
