// Every case's id. No parameters.
MATCH (c:Case) WHERE c.id IS NOT NULL
RETURN collect(c.id) AS ids
