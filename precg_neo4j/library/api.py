"""The Library: one collection, and everything that can be done with it."""

from precg_neo4j.library.browsing import Browsing
from precg_neo4j.library.checking import Checking
from precg_neo4j.library.database import Database
from precg_neo4j.library.evaluating import Evaluating
from precg_neo4j.library.fetching import Fetching
from precg_neo4j.library.ingesting import Ingesting
from precg_neo4j.library.inspecting import Inspecting
from precg_neo4j.library.labelling import Labelling
from precg_neo4j.library.networks import Networks
from precg_neo4j.library.proposing import Proposing
from precg_neo4j.library.ranking import Ranking
from precg_neo4j.library.searching import Searching


class Library(
    Fetching,
    Checking,
    Evaluating,
    Ingesting,
    Searching,
    Inspecting,
    Database,
    Ranking,
    Proposing,
    Labelling,
    Networks,
    Browsing,
):
    """A collection of judgments. Safe to share between threads.

    >>> with Library("my-cases") as library:
    ...     library.ingest("judgments/")
    ...     hits = library.search("dying declaration without a doctor's certificate")
    """
