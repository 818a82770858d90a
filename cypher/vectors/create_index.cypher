// Creates a cosine index without quantisation. {label} and {property} are filled in, since an index cannot take them as parameters. Parameters: name, dimension.
CREATE VECTOR INDEX $name IF NOT EXISTS FOR (n:`{label}`) ON (n.`{property}`)
OPTIONS {indexConfig: {
  `vector.dimensions`: $dimension,
  `vector.similarity_function`: 'cosine',
  `vector.quantization.enabled`: false
}}
