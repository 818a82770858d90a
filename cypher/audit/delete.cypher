// Deletes nodes. Parameters: handles.
UNWIND $handles AS handle
MATCH (n) WHERE elementId(n) = handle
DETACH DELETE n
