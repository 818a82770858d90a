// Finds the cases that a change of ontology affects. No parameters.
CREATE INDEX case_stale IF NOT EXISTS FOR (c:Case) ON (c.stale)
