"""Which font sets each character, and how wide text is. A character that cannot be set is an error, never a box."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from io import BytesIO
from itertools import groupby
from pathlib import Path
from threading import RLock
from typing import NamedTuple

from reportlab.pdfbase.ttfonts import TTFont

from foxhunt.errors import InputError, Problem, mistake

FONT_LOCK = RLock()  # reportlab keeps one read position in each font, so only one thread may subset at a time
LAST_PLAIN_CHARACTER = "\u0482"  # Latin, Greek and Cyrillic need no shaping
PUNCTUATION_AND_SIGNS = range(0x2011, 0x2300)  # nor, in the main, do these
INDIC_SCRIPTS = range(0x0900, 0x0E00)
RIGHT_TO_LEFT = ("R", "AL", "AN")  # Unicode's bidirectional classes
COMBINING_MARKS = ("Mn", "Mc", "Me")  # Unicode's categories
NORMAL_WEIGHT = 400
UNITS_PER_EM = 1000  # reportlab scales every font's widths to this
DIGEST_LENGTH = 6


@contextmanager
def unusable() -> Iterator[None]:
    """Turn any failure to read a font into a mistake. The libraries raise errors of every kind for a damaged one."""
    try:
        yield
    except Exception as error:
        fix = "use an outline font: .ttf, .otf, .ttc or .woff."
        raise mistake(f"this font cannot be embedded ({error})", fix) from None


class Face(NamedTuple):
    """A font file, by path or by content, so that pages can pass between processes."""

    source: Path | bytes
    number: int = 0  # in a collection
    weight: float | None = None  # None for a file that is known to be plain TrueType
    whole: "Face | None" = None  # where this is a part of a face, cut down so that it opens sooner

    @property
    def font(self) -> TTFont:
        return _font(self.source, self.number, self.weight)

    def checked(self) -> "Face":
        """This face, once it is known to embed."""
        with unusable(), FONT_LOCK:
            self.font.face.makeSubset([ord(" "), ord("A")])
        return self


Stretch = tuple[Face, str, float]  # text in one face, and its width at size 1


@cache
def _font(source: Path | bytes, index: int, weight: float | None) -> TTFont:
    data = source if isinstance(source, bytes) else source.read_bytes()
    digest = sha256(data).hexdigest()[:DIGEST_LENGTH]
    if weight is None:
        font = TTFont(digest, BytesIO(data), asciiReadable=False)
    else:
        from foxhunt.draw.font_conversion import for_reportlab

        digest += f"-{index}-{weight:.0f}"
        font = for_reportlab(digest, data, index, weight)
    font.face.name += f"-{digest}".encode()  # two files may claim one name
    return font


def bundled_with_matplotlib() -> Path:
    matplotlib = find_spec("matplotlib")
    assert matplotlib and matplotlib.origin
    return Path(matplotlib.origin).parent / "mpl-data" / "fonts" / "ttf"


def _spare_faces(character: str) -> Iterator[Face]:
    """Faces that may have a character which the theme's fonts lack, the best first."""
    # matplotlib's own DejaVu Sans is on every machine, so it comes before what happens to be installed.
    yield Face(bundled_with_matplotlib() / "DejaVuSans.ttf")
    from foxhunt.draw.font_choice import installed_with

    yield from installed_with(character)


class Fonts:
    """A face for each role, such as "bold", and extra faces for the characters that those lack."""

    def __init__(self, roles: Mapping[str, Face], extras: Sequence[Face] = ()) -> None:
        self.roles = dict(roles)
        self.extras = list(extras)
        self._measured: dict[tuple[str, str], tuple[float, list[Stretch]]] = {}
        self._plain_widths: dict[str, dict[str, float]] = {}

    @property
    def as_extras(self) -> list[Face]:
        """What another set needs, to have every character that this one has."""
        return [self.roles["regular"], *self.extras]

    def measure(self, role: str, text: str) -> tuple[float, list[Stretch]]:
        """The width of text at size 1, and its stretches in each face with theirs."""
        known = self._measured.get((role, text))
        if known is None:
            known = self._measure_afresh(role, text)
            self._measured[role, text] = known
        return known

    def _measure_afresh(self, role: str, text: str) -> tuple[float, list[Stretch]]:
        face = self.roles[role]
        if role not in self._plain_widths:
            self._plain_widths[role] = _plain_widths(face)
        widths = self._plain_widths[role]
        try:
            width = sum([widths[character] for character in text])
        except KeyError:  # some character needs a closer look, or another face
            return self._measure_mixed(role, text)
        return width, [(face, text, width)]

    def _measure_mixed(self, role: str, text: str) -> tuple[float, list[Stretch]]:
        stretches = []
        for face, characters in groupby(text, key=lambda character: self._face(role, character)):
            run = "".join(characters)
            stretches.append((face, run, face.font.stringWidth(run, 1)))
        return sum(width for _, _, width in stretches), stretches

    def _face(self, role: str, character: str) -> Face:
        """The first face that has a character."""
        if character > LAST_PLAIN_CHARACTER and _needs_shaping(character):
            why = "belongs to a script whose letters must be joined or reordered"
            raise _unprintable(character, why, "write it in Latin, Greek or Cyrillic letters.")
        for face in (self.roles[role], *self.extras):
            if _has(face, character):
                return face
            if face.whole and _has(face.whole, character):
                return face.whole
        return _last_resort(character)


@cache
def _last_resort(character: str) -> Face:
    """It depends on the character alone, so the GM's text can never change the type on a player's page."""
    for face in _spare_faces(character):
        if _embeds(face) and _has(face, character):
            return face
    fix = "install a font that has it, name one with `font: FILE.ttf`, or remove the character."
    raise _unprintable(character, "is in no font that can be embedded", fix)


@cache
def _embeds(face: Face) -> bool:
    try:
        face.checked()
    except InputError:
        return False
    return True


def _has(face: Face, character: str) -> bool:
    return bool(face.font.face.charToGlyph.get(ord(character)))


def _plain_widths(face: Face) -> dict[str, float]:
    """The widths at size 1 of a face's characters that can simply be set one after another."""
    metrics = face.font.face
    return {
        chr(code): metrics.charWidths[code] / UNITS_PER_EM
        for code in metrics.charToGlyph
        if chr(code) <= LAST_PLAIN_CHARACTER or code in PUNCTUATION_AND_SIGNS
    }


def _needs_shaping(character: str) -> bool:
    return (
        unicodedata.bidirectional(character) in RIGHT_TO_LEFT
        or ord(character) in INDIC_SCRIPTS
        or unicodedata.category(character) in COMBINING_MARKS
    )


def _unprintable(character: str, why: str, fix: str) -> InputError:
    name = unicodedata.name(character, "unnamed")
    cause = f"the character {character} (U+{ord(character):04X}, {name}) {why}"
    return InputError(Problem(cause, fix, culprit=character))
