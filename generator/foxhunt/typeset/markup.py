"""Story text: paragraphs, lists, passages to read aloud, bold and italics. Everything else stays as typed.

Emphasis becomes control characters, which no input may hold, so a name put into a sentence is never read as markup.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

BOLD = "\x01"
ITALIC = "\x02"
BULLET = "•"
ALOUD = ">"

_THREE_STARS = re.compile(r"(?<![*\w])\*\*\*(?=\S)([^*]+)(?<=\S)\*\*\*(?!\*)")
_TWO_STARS = re.compile(r"(?<!\*)\*\*(?=\S)([^*]+)(?<=\S)\*\*")
_ONE_STAR = re.compile(r"(?<![*\w])\*(?=\S)([^*]+)(?<=\S)\*(?![*\w])")
_UNDERSCORES = re.compile(r"(?<!\w)_(?=\S)([^_]+)(?<=\S)_(?!\w)")
_IN_ITALICS = rf"{ITALIC}\1{ITALIC}"
_EMPHASIS = (
    (_THREE_STARS, f"{BOLD}{_IN_ITALICS}{BOLD}"),
    (_ONE_STAR, _IN_ITALICS),  # inside bold
    (_TWO_STARS, rf"{BOLD}\1{BOLD}"),
    (_ONE_STAR, _IN_ITALICS),  # around bold
    (_UNDERSCORES, _IN_ITALICS),
)
_BLANK_LINE = re.compile(r"\n\s*\n")
_TO_READ_ALOUD = re.compile(r"\s*>( |$)")
_END_OF_SENTENCE = re.compile(r"[.:!?][*_”\")]*\s*$")
_ITEM = re.compile(r"\s*(?P<mark>[-*•]|\d{1,2}[.)])\s+(?P<words>\S.*)")


@lru_cache(1024)
def emphasised(text: str) -> str:
    """Text with its stars and underscores turned into the marks for bold and italics."""
    for pattern, replacement in _EMPHASIS:
        text = pattern.sub(replacement, text)
    return text


def unmarked(text: str) -> str:
    """Text without its marks for bold and italics."""
    return text.replace(BOLD, "").replace(ITALIC, "")


def bold(text: object) -> str:
    return f"{BOLD}{text}{BOLD}"


def paragraphs(story: str) -> Iterator[tuple[str, str]]:
    """Each paragraph or list item, after its mark: a bullet, a number, ALOUD, or none."""
    for passage in _BLANK_LINE.split(story.strip()):
        lines = passage.splitlines()
        for is_aloud, run in groupby(zip(lines, _which_are_aloud(lines), strict=True), key=itemgetter(1)):
            its_lines = [line for line, _ in run]
            for mark, words in _spoken(its_lines) if is_aloud else _items(its_lines):
                yield mark, emphasised(" ".join(words))


def _which_are_aloud(lines: list[str]) -> Iterator[bool]:
    """In the middle of a sentence, the sign at the start of a line means "more than"."""
    may_start = True
    for line in lines:
        is_aloud = may_start and bool(_TO_READ_ALOUD.match(line))
        yield is_aloud
        may_start = is_aloud or bool(_END_OF_SENTENCE.search(line))


def _spoken(lines: Iterable[str]) -> list[tuple[str, list[str]]]:
    """Lines to read aloud, in paragraphs. One that has only the sign ends a paragraph."""
    unsigned = (line.strip().removeprefix(ALOUD).strip() for line in lines)
    return [(ALOUD, list(words)) for has_words, words in groupby(unsigned, key=bool) if has_words]


def _items(passage: Iterable[str]) -> list[tuple[str, list[str]]]:
    """A passage's lines, grouped under the bullet or number that last came before them."""
    found: list[tuple[str, list[str]]] = []
    for line in passage:
        if item := _ITEM.fullmatch(line):
            mark = BULLET if item["mark"] in ("-", "*") else item["mark"]
            found.append((mark, [item["words"]]))
        elif found:
            _, lines = found[-1]
            lines.append(line)
        else:
            found.append(("", [line]))
    return found
