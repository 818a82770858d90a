// The documents that cases were made from. Parameters: ids.
UNWIND $ids AS id
MATCH (c:Case {id: id})-[:READ_FROM]->(o:PrecgOriginal)
RETURN c.digest AS digest, o.document AS document
