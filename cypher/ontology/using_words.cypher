// The cases whose text matches a regular expression. Parameters: pattern.
MATCH (c:Case) WHERE c.text =~ $pattern
RETURN collect(c.id) AS cases
