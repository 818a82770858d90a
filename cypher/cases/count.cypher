// How many cases there are. No parameters.
RETURN COUNT { (:Case) } AS cases
