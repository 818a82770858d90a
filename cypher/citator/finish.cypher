// Clears marks and stamps the cases that were linked or whose links changed. Parameters: marks, linked, changed, revision.
CALL () { UNWIND $marks AS handle MATCH (mark) WHERE elementId(mark) = handle DELETE mark }
CALL () { UNWIND $linked AS id MATCH (c:Case {id: id}) SET c.linked_at = $revision }
CALL () { UNWIND $changed AS id MATCH (c:Case {id: id}) SET c.links_revision = $revision }
