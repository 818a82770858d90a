// Deletes the derived link of each pair, leaving any that a user made. Parameters: pairs.
UNWIND $pairs AS pair
MATCH (:Case {id: pair[0]})-[link:CITES]->(:Case {id: pair[1]}) WHERE link.starts IS NOT NULL
DELETE link
