// The sections most often met in the same case as a given one.
// Parameters: label="Indian Penal Code, 1860, s. 302", limit=15
MATCH (:Provision {section: $label})<-[:MENTIONS]-(c:Case)
WITH DISTINCT c
MATCH (c)-[:MENTIONS]->(other:Provision) WHERE other.section <> $label
RETURN other.section AS section, count(DISTINCT c) AS cases
ORDER BY cases DESC, section LIMIT $limit
