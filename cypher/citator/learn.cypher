// Records learned citations. Parameters: rows.
UNWIND $rows AS row
UNWIND row.cases AS id
MATCH (c:Case {id: id})
MERGE (p:ParallelCitation {label: row.label})
CREATE (p)-[:CITATION_OF]->(c)
