// The text of some cases, with the revision that it belongs to. Parameters: ids.
UNWIND $ids AS id
MATCH (c:Case {id: id})
RETURN id, c.revision AS revision, c.text AS text
