// References with their citing case, without their sentences. Parameters: handles.
UNWIND $handles AS handle
MATCH (r) WHERE elementId(r) = handle
MATCH (citing)-[:REFERS_TO]->(r)
RETURN collect([citing.id, handle, [r.name, r.citations, r.year, r.court, r.keys],
                [r.starts, r.ends, r.treatment, r.qualifiers, r.overruled_by, r.start, r.end, r.zone],
                [r.how, r.cases, r.votes]]) AS references
