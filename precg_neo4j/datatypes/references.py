"""What a text cites: law reports, Acts and their provisions."""

from typing import NamedTuple


class Citation(NamedTuple):
    """A reporter or neutral citation. `label` is its one spelling, such as "AIR 1950 SC 27"."""

    start: int
    end: int
    label: str
    year: int | None = None
    court: str = ""


class ProvisionMention(NamedTuple):
    """A numbered part of an Act.

    `label` is "Constitution of India, art. 19(1)(g)", `section` is that without its sub-clauses,
    and `act` is the Act's title, or empty when the text does not say which Act. `part` is what
    the label leaves out, such as "second proviso", "Explanation 2" or "Part II". The Act is
    `inferred` when it comes from the rest of the text and not from the words beside the number.
    """

    start: int
    end: int
    label: str
    section: str
    act: str
    part: str = ""
    inferred: bool = False


class ActMention(NamedTuple):
    """An Act named in the text, under its full title."""

    start: int
    end: int
    title: str
