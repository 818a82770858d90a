// Deletes those of some judges that nothing refers to any more. Parameters: judges.
UNWIND $judges AS name
MATCH (j:Judge {name: name})
WHERE NOT EXISTS { (j)--() }
DELETE j
