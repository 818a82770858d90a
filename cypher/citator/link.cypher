// Creates links. Parameters: rows, each [citing, cited, treatment, qualifiers, starts, ends, the reference that shows it].
UNWIND $rows AS row
MATCH (r) WHERE elementId(r) = row[6]
MATCH (citing:Case {id: row[0]})
MATCH (cited:Case {id: row[1]})
CREATE (citing)-[:CITES {treatment: row[2], qualifiers: row[3], starts: row[4], ends: row[5], start: r.start, end: r.end,
                         sentence: r.sentence, zone: r.zone, overruled_by: r.overruled_by}]->(cited)
