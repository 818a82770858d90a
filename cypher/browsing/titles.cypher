// Every case's id, title, court, year and citations, the most cited first. No parameters.
MATCH (c:Case)
WITH c ORDER BY COUNT { (c)<-[:CITES]-() } DESC, c.id
RETURN collect([c.id, coalesce(c.title, c.id), c.court, c.date.year, coalesce(c.citations, [])]) AS cases
