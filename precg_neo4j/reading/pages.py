"""Splits a text into pages of lines, and takes off what is printed on every page."""

import re
from collections import defaultdict
from collections.abc import Hashable

Page = list[str]

_PAGE_OF = re.compile(r"Page (\d{1,4}) of \d{1,4} *(?:\n|\Z)")
_NUMBER = re.compile(r"\d{1,6}")
_PAGE_NUMBER = re.compile(
    r"(?:P ?a ?g ?e[ |]*(?:No\.? ?)?)?[-–: ]*\d{1,4}(?: ?(?:of|/) ?\d+)?[-–: ]*", re.I
)
_LONGEST_RUNNING_LINE = 160
_DEEPEST = 8
_MARGIN_LETTERS = "ABCDEFGH"


def split_pages(text: str) -> list[str]:
    """By form feeds, or where an extractor dropped them, by the page numbers."""
    if "\f" in text:
        return text.removesuffix("\f").split("\f")
    # Extractors that write an empty line between pages leave a space on the other empty lines.
    blocks = text.split("\n\n")
    if len(blocks) > 1 and len(text) > 400 * len(blocks) and _are_numbered(blocks):
        return blocks
    marks = list(_PAGE_OF.finditer(text)) if " of " in text else []
    if len(marks) < 2 or [int(mark[1]) for mark in marks[:2]] != [1, 2]:
        return [text]
    if marks[0].start() < 300:
        cuts = [
            text.rfind("\n", max(0, mark.start() - 200), mark.start()) + 1 or mark.start()
            for mark in marks[1:]
        ]
    else:
        cuts = [mark.end() for mark in marks]
    cuts = sorted(set(cuts))
    pages = [text[start:end] for start, end in zip([0, *cuts], [*cuts, len(text)], strict=True)]
    return pages if pages[-1].strip() else pages[:-1]


def _are_numbered(blocks: list[str]) -> bool:
    numbered = 0
    for number, block in enumerate(blocks[:9], 1):
        lines = [line.strip() for line in f"{block[:200]}\n{block[-400:]}".split("\n")]
        own = re.compile(
            rf"(?:.*\b(?:Page|PAGE|P a g e)\W*{number}\b.*|[- ]*{number}[- ]*(?:(?:\||of ).*)?)"
        )
        numbered += any(own.fullmatch(line) for line in lines if str(number) in line)
    wrapped = blocks[0].count("\n") > 8
    return wrapped and numbered >= max(2, 0.6 * min(9, len(blocks)))


def page_lines(page: str) -> Page:
    """Lines with single spaces. An empty one stands for a gap, or for the next line's indent."""
    lines = map(str.strip, page.strip().replace("\n   ", "\n\n").split("\n"))
    return [" ".join(line.split()) if "  " in line else line for line in lines]


def strip_running_lines(pages: list[Page]) -> list[str]:
    """Remove running headers, footers and page numbers. Returns one of each, for the header."""
    removed: dict[Hashable, str] = {}
    if len(pages) > 1:
        for edge in (0, -1):
            _strip_edge(pages, edge, removed)
    return list(dict.fromkeys(removed.values()))


def _keys(line: str, page: int) -> list[Hashable]:
    """A running line is the same on each page, or the same but for a number that counts pages."""
    if len(line) > _LONGEST_RUNNING_LINE or (line[-1] == "." and line[:-1].isdigit()):
        return []
    keys: list[Hashable] = [
        (line[: number.start()], line[number.end() :], int(number[0]) - page)
        for number in _NUMBER.finditer(line)
    ]
    if len(line) > 3 and (not line[0].islower() or "www." in line or "://" in line):
        keys.append(line)
    return keys


def _strip_edge(pages: list[Page], edge: int, running: dict[Hashable, str]) -> None:
    seen: defaultdict[Hashable, list[int]] = defaultdict(list)
    found: set[Hashable] = set()
    outermost: dict[int, list[Hashable]] = {}
    changed = list(range(len(pages)))
    for _ in range(_DEEPEST):
        for index in changed:
            lines = pages[index]
            while lines and not lines[edge]:
                del lines[edge]
            outermost[index] = _keys(lines[edge], index) if lines else []
            for key in outermost[index]:
                seen[key].append(index)
        for key in {key for index in changed for key in outermost[index]} - found:
            if len(seen[key]) > 1 and _runs(key, set(seen[key]), len(pages)):
                found.add(key)
                running[key] = pages[seen[key][-1]][edge]
        changed = [index for index, keys in outermost.items() if not found.isdisjoint(keys)]
        if edge == 0:
            # A title that is repeated on later pages is still the first page's own.
            changed = [i for i in changed if i or pages[0][0] not in found]
        for index in changed:
            del pages[index][edge]
        if not changed:
            break
    _strip_strays(pages, edge, found)


def _runs(key: Hashable, on: set[int], pages: int) -> bool:
    """Whether a line is on enough pages, close enough together, not to be there by chance."""
    if len(on) < 0.45 * (max(on) - min(on) + 1):
        return False
    if isinstance(key, tuple) and _PAGE_NUMBER.fullmatch(f"{key[0]}1{key[1]}"):
        return len(on) > 2 or key[2] == 1 or pages == 2 or "age" in key[0]
    # Footnotes count up too: "12 Ibid." on one page and "13 Ibid." on the next.
    footnote = isinstance(key, tuple) and not key[0] and key[2] != 1
    return not footnote and (len(on) >= max(3, min(6, 0.4 * pages)) or len(on) == pages)


def _strip_strays(pages: list[Page], edge: int, found: set[Hashable]) -> None:
    """A stamp or a neutral citation may stand outside the first or second page's number."""
    for index, lines in enumerate(pages[:2]):
        filled = [at for at, line in enumerate(lines) if line]
        for at in reversed(filled[:4] if edge == 0 else filled[-2:]):
            counted = [key for key in _keys(lines[at], index) if isinstance(key, tuple)]
            bare = lines[at].isdigit() and (index > 0 or edge != 0 or at not in filled[:2])
            alone = len(pages) == 2 and lines[at] == "2" and at == filled[edge] and index == 1
            if alone or (not bare and not found.isdisjoint(counted)):
                del lines[at]


def strip_margin_letters(pages: list[Page]) -> None:
    """Remove the A to H that law reports print down the margin."""
    sample = pages[len(pages) // 2 :][:3]
    if 2 * sum(bool(_margin_letters(page)) for page in sample) > len(sample):
        for page in pages:
            for at, rest in _margin_letters(page).items():
                page[at] = rest


def _margin_letters(page: Page) -> dict[int, str]:
    """The lines that carry one, each without it."""
    left = [(at, x[0], x[2:]) for at, x in enumerate(page) if x[1:2] in " " and x[:1].isupper()]
    right = [
        (at, x[-1], x[:-2]) for at, x in enumerate(page) if x[-2:-1] in " " and x[-1:].isupper()
    ]
    for side in (right, left):
        letters = [letter for _, letter, _ in side]
        # "A person who" opens a line too. Where a letter comes twice, only a lone one is sure.
        sure = (
            [c for c in side if c[1] in _MARGIN_LETTERS and (not c[2] or letters.count(c[1]) == 1)]
            if len(side) < 40
            else []
        )
        if len(sure) >= 5 and [c[1] for c in sure] == sorted({c[1] for c in sure}):
            return {at: rest for at, _, rest in sure}
    return {}
