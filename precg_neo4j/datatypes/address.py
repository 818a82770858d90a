"""Where a Neo4j server is."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Address:
    uri: str
    username: str
    password: str = field(repr=False)
    database: str | None = None
