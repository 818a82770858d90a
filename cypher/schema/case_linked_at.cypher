// Finds whether any case was linked before a revision. No parameters.
CREATE INDEX case_linked_at IF NOT EXISTS FOR (c:Case) ON (c.linked_at)
