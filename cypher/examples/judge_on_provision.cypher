// The judges who sat most often in cases on a section.
// Parameters: label="Indian Penal Code, 1860, s. 302", limit=10
MATCH (:Provision {section: $label})<-[:MENTIONS]-(c:Case)<-[:SAT_ON]-(judge:Judge)
RETURN judge.name AS judge, count(DISTINCT c) AS cases, min(c.date) AS first, max(c.date) AS last
ORDER BY cases DESC, judge LIMIT $limit
