// Every case's id, in order. No parameters.
MATCH (c:Case)
WITH c.id AS id ORDER BY id
RETURN collect(id) AS ids
