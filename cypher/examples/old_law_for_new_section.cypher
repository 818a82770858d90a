// Cases under the old codes that bear on a section of the 2023 codes.
// Parameters: label="Bharatiya Nyaya Sanhita, 2023, s. 103", limit=25
MATCH (old:Provision)-[:REPLACED_BY]->(:Provision {section: $label})
WITH DISTINCT old.section AS section
MATCH (:Provision {section: section})<-[m:MENTIONS]-(c:Case)
RETURN c.id AS id, c.title AS title, section, sum(m.count) AS mentions
ORDER BY mentions DESC, id LIMIT $limit
