// Finds the references that could mean a case. No parameters.
CREATE FULLTEXT INDEX reference_keys IF NOT EXISTS FOR (r:Reference) ON EACH [r.keys]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'whitespace', `fulltext.eventually_consistent`: false}}
