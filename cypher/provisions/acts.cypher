// Every Act's title. No parameters.
MATCH (act:Act)
RETURN act.title AS title
