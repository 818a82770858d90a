import pytest

from precg_neo4j.law.courts import authority, canonical_court, court_rank, find_courts
from precg_neo4j.law.tables import table

SUPREME, DELHI = "Supreme Court of India", "Delhi High Court"


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("Supreme Court", SUPREME),
        ("apex court", SUPREME),
        ("High Court of Judicature at Bombay", "Bombay High Court"),
        ("HIGH COURT OF DELHI AT NEW DELHI", DELHI),
        ("Delhi High court", DELHI),
        ("Punjab & Haryana\nHigh Court", "Punjab and Haryana High Court"),
        ("Supreme Court of the United States", "Supreme Court of the United States"),
        ("Income-tax Appellate Tribunal", "Income Tax Appellate Tribunal"),
        ("II Additional Sessions Judge, Zembla", "II Additional Sessions Judge, Zembla"),
    ],
)
def test_a_court_is_found_with_its_own_words(written, name):
    text = f"He went before the {written} and lost."
    assert [(text[start:end], found) for start, end, found in find_courts(text)] == [
        (written, name)
    ]


def test_a_court_that_is_not_named_is_not_found():
    assert find_courts("This Court, the High Court and the Supreme Court Rules agree.") == []


def test_every_court_in_the_table_is_its_own_canonical_name():
    names = [row["name"] for row in table("courts")]
    assert [canonical_court(name) for name in names] == names


@pytest.mark.parametrize(
    ("typed", "name"),
    [("sc", SUPREME), ("delhi hc", DELHI), ("IN THE SUPREME COURT OF INDIA", SUPREME)]
    + [(unknown, "") for unknown in ("", "High Court", "Supreme Court of Zembla")],
)
def test_a_typed_name_gives_the_table_s(typed, name):
    assert canonical_court(typed) == name


def test_ranks_rise_with_the_court():
    names = ["Tea Board", "Sessions Court, Pune", DELHI, SUPREME]
    assert [court_rank(name) for name in names] == [0, 1, 3, 5]


@pytest.mark.parametrize(
    ("court", "forum", "worth"),
    [
        (SUPREME, DELHI, "binding"),
        (SUPREME, "District Court, Pune", "binding"),
        (DELHI, DELHI, "binding"),
        ("Mysore High Court", "Karnataka High Court", "binding"),
        (DELHI, "Bombay High Court", "persuasive"),
        (DELHI, SUPREME, "persuasive"),
        ("House of Lords", DELHI, "persuasive"),
        (DELHI, "District Court, Pune", "unknown"),
        ("", DELHI, "unknown"),
    ],
)
def test_authority_follows_the_order_of_the_courts(court, forum, worth):
    assert authority(court, forum) == worth
