// Finds the cases whose links changed since a revision. No parameters.
CREATE INDEX case_links_revision IF NOT EXISTS FOR (c:Case) ON (c.links_revision)
