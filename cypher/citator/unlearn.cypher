// Deletes learned citations. Parameters: labels.
UNWIND $labels AS label
MATCH (p:ParallelCitation {label: label})
DETACH DELETE p
