// Records one fact about the collection, as JSON. Parameters: key, value.
MERGE (r:PrecgRecord {key: $key})
SET r.value = $value
