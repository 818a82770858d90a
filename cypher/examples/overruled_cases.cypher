// Cases that a later case in the collection overruled.
// Parameters: limit=50
MATCH (later:Case)-[:CITES {treatment: 'overruled'}]->(c:Case)
RETURN c.id AS id, c.title AS title, later.id AS overruled_by, later.date AS date
ORDER BY date DESC, id LIMIT $limit
