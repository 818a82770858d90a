// How many cases each court has, and the date of its latest. No parameters.
MATCH (c:Case)
RETURN c.court AS court, count(*) AS cases, max(c.date) AS latest
ORDER BY cases DESC, court
