// Notes which cases came from each file. Parameters: files.
UNWIND $files AS file
MERGE (f:PrecgFile {digest: file.digest})
SET f += file
