// Those of these files whose cases are all still stored as they were read. Parameters: digests.
UNWIND $digests AS digest
MATCH (f:PrecgFile {digest: digest})
WHERE size(f.ids) = COUNT {
  UNWIND range(0, size(f.ids) - 1) AS i
  MATCH (c:Case {id: f.ids[i]}) WHERE c.digest = f.digests[i]
}
RETURN digest, size(f.ids) AS cases, f.skipped AS skipped
