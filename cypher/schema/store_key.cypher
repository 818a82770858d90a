// There is one record of the store. No parameters.
CREATE CONSTRAINT precg_store_key IF NOT EXISTS FOR (s:PrecgStore) REQUIRE s.key IS UNIQUE
