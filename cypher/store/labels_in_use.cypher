// Which of our labels the database has nodes of. No parameters.
CALL db.labels() YIELD label
WHERE label IN ['Case', 'Judge', 'Reference', 'Provision', 'Act', 'Segment', 'Entity', 'OntologyClass']
RETURN label
