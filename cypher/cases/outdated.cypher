// The cases not made by these plugins or marked by a change of ontology; all, given null. Parameters: made_by.
MATCH (c:Case)
WHERE $made_by IS NULL OR c.stale OR c.made_by <> $made_by
WITH c.id AS id
ORDER BY id
RETURN collect(id) AS ids
