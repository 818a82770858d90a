// Finds what changed since a revision. No parameters.
CREATE INDEX case_revision IF NOT EXISTS FOR (c:Case) ON (c.revision)
