// The digest of each of these cases that is stored. Parameters: ids.
UNWIND $ids AS id
MATCH (c:Case {id: id})
RETURN collect([c.id, c.digest]) AS digests
