"""What tests in several folders share."""

import json
from importlib.resources import files
from pathlib import Path

DEMO = Path(str(files("precg_neo4j") / "demo" / "judgments"))
SMALL_SERVER = "[server]\nheap_mb = 512\npage_cache_mb = 128\n"


def cypher(store, text, **parameters):
    """Run any Cypher, behind the store's back."""
    driver, address = store.connection()
    result = driver.execute_query(text, parameters, database_=address.database)
    return [record.data() for record in result.records]


def empty_database(store):
    for row in cypher(store, "SHOW VECTOR INDEXES YIELD name"):
        cypher(store, f"DROP INDEX `{row['name']}`")
    cypher(store, "MATCH (n) WHERE NOT n:PrecgStore DETACH DELETE n")
    cypher(store, "MATCH (s:PrecgStore) SET s.identity = randomUUID(), s.revision = 0")


def json_lines(output):
    return [json.loads(line) for line in output.splitlines()]
