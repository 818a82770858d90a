// One node for each learned citation. No parameters.
CREATE CONSTRAINT parallel_citation_label IF NOT EXISTS FOR (p:ParallelCitation) REQUIRE p.label IS UNIQUE
