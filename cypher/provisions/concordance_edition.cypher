// The checksum of the concordance that is stored, if one is. No parameters.
MATCH (:Provision)-[r:REPLACED_BY]->(:Provision)
WHERE r.edition IS NOT NULL
RETURN r.edition AS edition LIMIT 1
