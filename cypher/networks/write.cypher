// Writes each case's authority, and the leading case of its line. Parameters: rows.
UNWIND $rows AS row
MATCH (c:Case {id: row[0]})
SET c.authority = row[1], c.line = row[2]
