// A file that has been read is known by its digest. No parameters.
CREATE CONSTRAINT precg_file_digest IF NOT EXISTS FOR (f:PrecgFile) REQUIRE f.digest IS UNIQUE
