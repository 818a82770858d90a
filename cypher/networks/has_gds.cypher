// Whether the server has Graph Data Science. No parameters.
SHOW FUNCTIONS YIELD name
WHERE name = 'gds.version'
RETURN name
