// The sections and Acts that some case mentions. No parameters.
MATCH (p:Provision) WHERE EXISTS { (:Case)-[:MENTIONS]->(p) }
RETURN p.section AS name
UNION
MATCH (act:Act) WHERE EXISTS { (:Case)-[:MENTIONS_ACT]->(act) }
RETURN act.title AS name
