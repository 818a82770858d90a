// The derived links of the cases whose links changed after a revision. Parameters: since.
MATCH (c:Case) WHERE c.links_revision > $since
RETURN c.id AS id, [(c)-[link:CITES]->(cited) WHERE link.starts IS NOT NULL
                    | [cited.id, link.treatment, link.starts, link.ends]] AS links
