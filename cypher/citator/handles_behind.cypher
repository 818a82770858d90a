// The references by which the first case of each pair cites the second. Parameters: pairs.
UNWIND $pairs AS pair
MATCH (:Case {id: pair[0]})-[:REFERS_TO]->(r:Reference) WHERE pair[1] IN r.cases
RETURN collect(DISTINCT elementId(r)) AS handles
