import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from precg_neo4j.lexical.terms import word_terms
from precg_neo4j.lexical.tokens import tokenise


def words(text):
    tokens = tokenise(text)
    return [text[start:end] for start, end in zip(tokens.starts, tokens.ends, strict=True)]


def terms(text):
    return tokenise(text).terms.tolist()


def test_stop_words_and_initials_go_while_numbers_stay():
    assert words("He was convicted u/s 302/34 of the I.P.C., and 2 others") == [
        *("convicted", "302", "34", "2", "others")
    ]


def test_words_that_carry_law_are_not_stop_words():
    assert words("a will made without notice") == ["will", "made", "without", "notice"]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("CONVICTIONS", "convicted"),
        ("ﬁnal oﬃcer", "final officer"),
        ("Café", "cafe"),
        (unicodedata.normalize("NFD", "résumé"), "résumé"),
        ("decla\u00adration", "declaration"),
        ("ДОГОВОР", "договор"),
        ("धारा ३०२", "धारा 302"),
        ("\u095bमानत", "\u091c\u093cमानत"),
        ("क्\u200dषमा", "क्षमा"),
        ("ＢＡＩＬ", "bail"),
        ("court’s\u00a0order", "court's order"),
    ],
)
def test_spellings_of_one_word_give_one_term(one, other):
    assert terms(one) == terms(other) != []


def test_indic_vowel_signs_stay_inside_their_words():
    assert words("अग्रिम जमानत। நீதிமன்றம்") == ["अग्रिम", "जमानत", "நீதிமன்றம்"]
    assert terms("दिन") != terms("दान")


def test_scripts_without_spaces_give_character_pairs():
    assert words("合同无效，罪 under 第5条") == ["合同", "同无", "无效", "罪", "第", "5", "条"]
    assert set(terms("สัญญา")) <= set(terms("การทำสัญญาซื้อขาย"))


def test_long_words_that_begin_alike_are_told_apart():
    assert len(set(terms("a" * 16 + "x " + "a" * 16 + "z " + "a" * 16))) == 3


@given(st.text("abcdeEIS019 .,-\n", max_size=200))
def test_ascii_text_is_cut_as_a_plain_pattern_would_cut_it(text):
    expected = word_terms(re.findall("[A-Za-z0-9]+", text))
    assert terms(text) == expected[expected != 0].tolist()


@given(st.text(st.characters(), max_size=100))
def test_any_text_gives_tokens_in_order_and_within_it(text):
    tokens = tokenise(text)
    assert tokens.starts.tolist() == sorted(tokens.starts.tolist())
    assert all(0 <= a < b <= len(text) for a, b in zip(tokens.starts, tokens.ends, strict=True))
