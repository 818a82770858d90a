// Every case, without its text. No parameters.
MATCH (c:Case)
WITH c
ORDER BY c.id
RETURN collect(c {.id, .title, .court, date: toString(c.date), .bench_size, .authority, .line}) AS cases
