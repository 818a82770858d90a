// Deletes the provisions in $labels that are joined to nothing but their Act, and returns the Acts.
MATCH (p:Provision)-[:PART_OF]->(act:Act)
WHERE p.label IN $labels AND COUNT { (p)--() } = 1
DETACH DELETE p
RETURN collect(DISTINCT act.title) AS titles
