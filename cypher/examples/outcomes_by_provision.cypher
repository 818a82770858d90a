// How often the final ruling allowed or dismissed the appeal or petition, in cases on a section.
// Parameters: label="Indian Penal Code, 1860, s. 302"
MATCH (:Provision {section: $label})<-[:MENTIONS]-(c:Case)
WITH DISTINCT c
MATCH (c)-[:HAS_SEGMENT]->(:Segment {role: 'present_court_ruling'})-[:CONTAINS]->(p:Entity)-[r:ALLOWED|DISMISSED|HAD_OUTCOME]-(other:Entity)
WHERE p.name ENDS WITH 'appeal' OR p.name ENDS WITH 'petition'
WITH c, r, CASE type(r) WHEN 'HAD_OUTCOME' THEN other.name ELSE toLower(type(r)) END AS outcome
ORDER BY r.end DESC
WITH c, head(collect(outcome)) AS outcome
RETURN outcome, count(c) AS cases ORDER BY cases DESC, outcome
