// Links $pairs, each [old label, new label], marking them with the table's checksum, $edition.
UNWIND $pairs AS pair
MATCH (old:Provision {label: pair[0]})
MATCH (new:Provision {label: pair[1]})
CREATE (old)-[:REPLACED_BY {edition: $edition}]->(new)
