// Gives the store a new identity. Parameters: identity.
MATCH (s:PrecgStore)
SET s.identity = $identity
