// Deletes the concordance's links, keeping any that a user added, and returns their ends. No parameters.
MATCH (old:Provision)-[r:REPLACED_BY]->(new:Provision)
WHERE r.edition IS NOT NULL
DELETE r
RETURN collect(old.label) + collect(new.label) AS labels
