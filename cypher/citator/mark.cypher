// Records what forgotten cases were, and the keys and labels that they leave to be worked out again. Parameters: marks, revision.
UNWIND $marks AS mark
CREATE (:PrecgUnlinked {id: mark.id, was: mark.was, keys: mark.keys, labels: mark.labels, revision: $revision})
