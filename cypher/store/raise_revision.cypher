// Counts a write, and so takes the lock that puts writers in order. No parameters.
MATCH (s:PrecgStore)
SET s.revision = s.revision + 1
WITH s
SET s.settled = s.revision - 1
RETURN s.revision AS revision
