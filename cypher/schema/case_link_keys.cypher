// Finds the cases that a reference could mean. No parameters.
CREATE FULLTEXT INDEX case_link_keys IF NOT EXISTS FOR (c:Case) ON EACH [c.link_keys]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'whitespace', `fulltext.eventually_consistent`: false}}
