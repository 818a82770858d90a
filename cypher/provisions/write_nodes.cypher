// Adds the Acts in $titles and the $provisions, each [label, section, Act], that are not there yet.
CALL () {
  UNWIND $titles AS title
  MERGE (:Act {title: title})
}
UNWIND $provisions AS row
WITH row WHERE NOT EXISTS { (:Provision {label: row[0]}) }
MATCH (act:Act {title: row[2]})
CREATE (:Provision {label: row[0], section: row[1]})-[:PART_OF]->(act)
