// A class has one node. No parameters.
CREATE CONSTRAINT ontology_class_name IF NOT EXISTS FOR (c:OntologyClass) REQUIRE c.name IS UNIQUE
