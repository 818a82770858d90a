// Deletes the Acts in $titles that are joined to nothing.
MATCH (act:Act)
WHERE act.title IN $titles AND NOT EXISTS { (act)--() }
DELETE act
