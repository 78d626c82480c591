"""Text, with its emphasis, broken into lines of a given width."""

import re
from collections.abc import Iterator
from functools import lru_cache

from foxhunt.typeset import markup
from foxhunt.typeset.theme import Theme

BLANKS = " \t\n"
UNSPACED_SCRIPTS = "\u2e80"  # from here on, a line may break before any letter
FIT_TOLERANCE = 0.01  # points, so that rounding never breaks a line
_MARKS = markup.BOLD + markup.ITALIC
_TOKENS = re.compile(f"[{_MARKS}]|[{BLANKS}]+|[^{BLANKS}{_MARKS}]+")

Run = tuple[str, str]  # font and text


@lru_cache(1024)  # a page is measured before it is drawn
def wrap(theme: Theme, text: str, width: float, size: float, font: str) -> list[list[Run]]:
    """Break text into lines, each a list of runs in one font. Even empty text has one line."""
    space = theme.width(" ", font, size)
    lines = []
    line: list[Run] = []
    used = 0.0
    for spaced, runs, length in _pieces(theme, text, width, size, font):
        gap = space if spaced else 0
        if line and used + gap + length > width + FIT_TOLERANCE:
            lines.append(line)
            line = []
            used = 0.0
        if line and spaced:
            last_font, last_text = line[-1]
            line[-1] = (last_font, last_text + " ")
            used += space
        _extend(line, runs)
        used += length
    lines.append(line)
    return lines


def plain_lines(theme: Theme, text: str, width: float, size: float, font: str) -> list[str]:
    """Break text into lines, and drop its emphasis."""
    return ["".join(run for _, run in line) for line in wrap(theme, text, width, size, font)]


def _extend(line: list[Run], runs: list[Run]) -> None:
    """Add runs to a line, joining neighbours that share a font."""
    for font, text in runs:
        if line:
            last_font, last_text = line[-1]
            if last_font == font:
                line[-1] = (font, last_text + text)
                continue
        line.append((font, text))


def _pieces(theme: Theme, text: str, width: float, size: float, font: str) -> Iterator[tuple[bool, list[Run], float]]:
    """The words or, of one wider than the column, the characters: whether a space leads, the runs, and their width."""
    for spaced, word in _words(text, font):
        length = sum(theme.width(run, run_font, size) for run_font, run in word)
        if length <= width:
            yield spaced, word, length
            continue
        for run_font, run in word:
            for character in run:
                yield spaced, [(run_font, character)], theme.width(character, run_font, size)
                spaced = False


def _words(text: str, font: str) -> Iterator[tuple[bool, list[Run]]]:
    """Stretches that stay on one line, each with whether a space comes before it."""
    bold = italic = spaced = False
    word: list[Run] = []
    for token in _tokens(text):
        if token == markup.BOLD:
            bold = not bold
        elif token == markup.ITALIC:
            italic = not italic
        elif token[0] in BLANKS:
            if word:
                yield spaced, word
                word = []
            spaced = True
        else:
            if word and token >= UNSPACED_SCRIPTS and token.isalpha():
                yield spaced, word
                word = []
                spaced = False
            word.append((_emphasised_font(font, bold, italic), token))
    if word:
        yield spaced, word


def _tokens(text: str) -> Iterator[str]:
    """Emphasis marks, stretches of blanks, and words. A script written without spaces comes a character at a time."""
    for token in _TOKENS.findall(text):
        if max(token) >= UNSPACED_SCRIPTS:
            yield from token
        else:
            yield token


def _emphasised_font(font: str, bold: bool, italic: bool) -> str:
    if not bold:
        return "italic" if italic else font
    if font == "narrow":
        return "display"
    return "bold_italic" if italic else "bold"
