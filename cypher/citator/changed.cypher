// What the marks made after a revision say has changed, if any case was linked before them. Parameters: since.
MATCH (mark:PrecgUnlinked) WHERE mark.revision > $since
WITH max(mark.revision) AS revision, collect(DISTINCT mark.id) AS ids, collect(mark.was) AS were, collect(mark.keys) AS keys
WHERE EXISTS { MATCH (linked:Case) WHERE linked.linked_at < revision }
RETURN revision, ids, were, keys
