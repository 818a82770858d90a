// Finds the cases that other plugins made. No parameters.
CREATE INDEX case_made_by IF NOT EXISTS FOR (c:Case) ON (c.made_by)
