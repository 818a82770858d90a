// The number by which GDS knows each case. No parameters.
MATCH (c:Case)
RETURN collect([id(c), c.id]) AS nodes
