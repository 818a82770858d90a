// Unlinks the cases in $ids from their provisions and Acts, and returns those.
MATCH (c:Case)-[mention:MENTIONS|MENTIONS_ACT]->(target:Provision|Act)
WHERE c.id IN $ids
DELETE mention
RETURN collect(DISTINCT target.label) AS labels, collect(DISTINCT target.title) AS titles
