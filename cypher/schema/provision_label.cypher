// One node for each provision's label. No parameters.
CREATE CONSTRAINT provision_label IF NOT EXISTS FOR (p:Provision) REQUIRE p.label IS UNIQUE
