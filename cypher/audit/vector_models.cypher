// The models that made one kind of vector, commonest first. Parameters: property.
MATCH (c:Case) WHERE c[$property + '_model'] IS NOT NULL
WITH c[$property + '_model'] AS model, c.id AS id, size(c[$property]) AS dimension ORDER BY id
RETURN model, count(id) AS count, collect(id)[..10] AS examples, percentileDisc(dimension, 0.5) AS dimension
ORDER BY count DESC, model
