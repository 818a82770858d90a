// Drops an index, but not the vectors. Parameters: name.
DROP INDEX $name IF EXISTS
