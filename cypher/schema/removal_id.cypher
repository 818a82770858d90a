// A removal is logged once for each id. No parameters.
CREATE CONSTRAINT precg_removal_id IF NOT EXISTS FOR (r:PrecgRemoval) REQUIRE r.id IS UNIQUE
