// Every court in the collection. No parameters.
MATCH (c:Case)
RETURN collect(DISTINCT c.court) AS names
