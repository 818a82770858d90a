// Finds cases whose text is much the same, by the bands of their sketches. No parameters.
CREATE FULLTEXT INDEX precg_original_bands IF NOT EXISTS FOR (o:PrecgOriginal) ON EACH [o.bands]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'whitespace'}}
