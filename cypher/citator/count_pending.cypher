// How many marks wait for the linker. No parameters.
RETURN COUNT { (:PrecgUnlinked) } AS marks
