// Every judge in the collection. No parameters.
MATCH (j:Judge)
RETURN collect(j.name) AS names
