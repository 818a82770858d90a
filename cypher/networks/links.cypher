// The links among some cases, or all given null. Parameters: ids.
MATCH (citing:Case)-[link:CITES]->(cited:Case)
WHERE $ids IS NULL OR (citing.id IN $ids AND cited.id IN $ids)
RETURN collect([citing.id, cited.id, link.treatment]) AS links
