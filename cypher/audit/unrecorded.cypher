// Cases without the record that they can be made again from. No parameters.
MATCH (c:Case)
WHERE c.digest IS NULL OR c.made_by IS NULL OR c.revision IS NULL
   OR COUNT { (c)-[:READ_FROM]->(o:PrecgOriginal) WHERE o.document IS NOT NULL } <> 1
WITH coalesce(c.id, '(no id)') AS id ORDER BY id
RETURN count(id) AS count, collect(id)[..10] AS examples
