// Marks pairs of cases as one judgment. Parameters: pairs.
UNWIND $pairs AS pair
MATCH (a:Case {id: pair[0]})
MATCH (b:Case {id: pair[1]})
MERGE (a)-[:SAME_AS]->(b)
