// The collection's size, courts and latest date, and whether linking is unfinished. No parameters.
CALL () {
  MATCH (c:Case)
  WITH c.court AS court, count(*) AS cases, max(c.date) AS latest
  ORDER BY cases DESC, court
  RETURN sum(cases) AS cases, collect(court) AS courts, max(latest) AS latest
}
RETURN cases, courts, latest, COUNT { (:PrecgUnlinked) } AS unlinked
