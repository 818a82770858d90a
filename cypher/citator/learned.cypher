// The cases that some learned citations stand for. Parameters: labels.
UNWIND $labels AS label
MATCH (:ParallelCitation {label: label})-[:CITATION_OF]->(c:Case)
RETURN label, collect(c.id) AS cases
