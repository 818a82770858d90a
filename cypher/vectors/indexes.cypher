// Each vector index, with its state and size of vector. No parameters.
SHOW VECTOR INDEXES YIELD name, state, labelsOrTypes, properties, options
RETURN name, state, labelsOrTypes[0] AS label, properties[0] AS property,
  options.indexConfig['vector.dimensions'] AS dimension
