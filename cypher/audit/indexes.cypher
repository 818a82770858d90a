// Each index with its state. A constraint's index has its name. No parameters.
SHOW INDEXES YIELD name, state, owningConstraint
RETURN name, state, owningConstraint IS NOT NULL AS owned
