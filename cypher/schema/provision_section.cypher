// Finds every clause of a section. No parameters.
CREATE INDEX provision_section IF NOT EXISTS FOR (p:Provision) ON (p.section)
