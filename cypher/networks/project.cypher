// Projects the citations among some cases, or all given null, into GDS. Parameters: name, ids, weights, undirected.
MATCH (citing:Case)
WHERE $ids IS NULL OR citing.id IN $ids
OPTIONAL MATCH (citing)-[link:CITES]->(cited:Case)
WHERE ($ids IS NULL OR cited.id IN $ids) AND $weights[link.treatment] IS NOT NULL
WITH citing, cited, link
ORDER BY citing.id, cited.id
RETURN gds.graph.project(
  $name, citing, cited,
  {relationshipType: 'CITES', relationshipProperties: {weight: coalesce($weights[coalesce(link.treatment, '')], 0.0)}},
  {undirectedRelationshipTypes: CASE WHEN $undirected THEN ['*'] ELSE [] END, readConcurrency: 1})
