// Records what references resolve to. Parameters: rows, each [handle, how, cases, votes].
UNWIND $rows AS row
MATCH (r) WHERE elementId(r) = row[0]
SET r.how = nullIf(row[1], 'absent'), r.cases = row[2], r.votes = row[3]
