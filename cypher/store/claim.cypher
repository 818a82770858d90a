// Makes the store's own record if there is none. Parameters: identity, format, schema.
MERGE (s:PrecgStore {key: 'store'})
ON CREATE SET s.identity = $identity, s.revision = 0, s.format = $format
SET s.schema = $schema
