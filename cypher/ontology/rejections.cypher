// Each reason for which the gate rejected something, with its count and its cases. No parameters.
MATCH (c:Case) WHERE c.rejected IS NOT NULL
UNWIND range(0, size(c.rejected) - 1) AS i
RETURN c.rejected[i] AS reason, sum(c.rejected_counts[i]) AS count, collect(c.id) AS cases
ORDER BY count DESC, reason
