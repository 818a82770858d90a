// Reads one recorded fact. Parameters: key.
MATCH (r:PrecgRecord {key: $key})
RETURN r.value AS value
