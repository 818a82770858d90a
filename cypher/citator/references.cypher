// References with their citing case, without their sentences. Parameters: handles.
UNWIND $handles AS handle
MATCH (r) WHERE elementId(r) = handle
MATCH (citing)-[:REFERS_TO]->(r)
RETURN collect([citing.id, handle, r {.name, .citations, .year, .court, .keys, .starts, .ends, .treatment, .qualifiers,
                                      .overruled_by, .start, .end, .zone, .how, .cases, .votes}]) AS references
