// Waits until an index is online. Parameters: name.
CALL db.awaitIndex($name, 86400)
