// Announces the revision. The lock is free only once the last commit is in every index. No parameters.
MATCH (s:PrecgStore)
SET s.revision = s.revision + 0
WITH s
SET s.settled = s.revision
