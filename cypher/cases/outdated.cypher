// The cases not made by these plugins, or marked by a change of ontology; all, given ''. Parameters: made_by.
CALL () {
  MATCH (c:Case) USING INDEX c:Case(made_by) WHERE c.made_by < $made_by RETURN c
  UNION
  MATCH (c:Case) USING INDEX c:Case(made_by) WHERE c.made_by > $made_by RETURN c
  UNION
  MATCH (c:Case) USING INDEX c:Case(stale) WHERE c.stale = true RETURN c
}
WITH c.id AS id
ORDER BY id
RETURN collect(id) AS ids
