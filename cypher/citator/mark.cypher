// Records the keys and labels that forgotten cases leave to be worked out again. Parameters: marks, revision.
UNWIND $marks AS mark
CREATE (:PrecgUnlinked {id: mark.id, keys: mark.keys, labels: mark.labels, revision: $revision})
