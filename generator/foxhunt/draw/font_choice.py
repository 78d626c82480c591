"""Finding the right face in a collection, or in a family that is installed on this machine."""

from collections.abc import Iterable, Iterator
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from fontTools.ttLib import TTCollection, TTFont

from foxhunt.draw.fonts import NORMAL_WEIGHT, Face, bundled_with_matplotlib, unusable
from foxhunt.errors import mistake, quoted, suggestion

BOLD_WEIGHT = 700
NORMAL_WIDTH = 5
ITALIC_BIT = 0x2  # of head.macStyle
FAMILY_NAMES = (1, 16)  # in the name table
FACE_NAMES = (4, 6)


class Style(NamedTuple):
    weight: int = NORMAL_WEIGHT
    italic: bool = False


STYLES = {
    "italic": Style(italic=True),
    "bold": Style(BOLD_WEIGHT),
    "bold_italic": Style(BOLD_WEIGHT, italic=True),
    "display": Style(BOLD_WEIGHT),
}


class Candidate(NamedTuple):
    face: Face
    name: str
    family: str
    families: set[str]  # these two hold keys, in every language
    names: set[str]
    weights: tuple[float, float]  # the least and the most, which differ in a variable font
    width: int
    italic: bool

    def weight_for(self, style: Style) -> float:
        least, most = self.weights
        return min(max(style.weight, least), most)

    def misfit(self, style: Style) -> tuple[float, ...]:
        return self.italic != style.italic, abs(self.width - NORMAL_WIDTH), abs(self.weight_for(style) - style.weight)


def _key(name: str) -> str:
    return "".join(letter for letter in name.casefold() if letter.isalnum())


def _candidates(source: Path | bytes) -> Iterator[Candidate]:
    with BytesIO(source) if isinstance(source, bytes) else source.open("rb") as file:
        is_collection = file.read(4) == b"ttcf"
        file.seek(0)
        fonts = TTCollection(file, lazy=True).fonts if is_collection else [TTFont(file, lazy=True)]
        for index, font in enumerate(fonts):
            yield _candidate(Face(source, index), font)


def _candidate(face: Face, font: Any) -> Candidate:
    def keys(kinds: tuple[int, ...]) -> set[str]:
        return {_key(record.toUnicode("replace")) for record in font["name"].names if record.nameID in kinds}

    weight = getattr(font.get("OS/2"), "usWeightClass", NORMAL_WEIGHT)
    axes = {axis.axisTag: (axis.minValue, axis.maxValue) for axis in getattr(font.get("fvar"), "axes", [])}
    return Candidate(
        face,
        name=font["name"].getBestFullName() or "",
        family=font["name"].getBestFamilyName() or "",
        families=keys(FAMILY_NAMES),
        names=keys(FACE_NAMES),
        weights=axes.get("wght", (weight, weight)),
        width=getattr(font.get("OS/2"), "usWidthClass", NORMAL_WIDTH),
        italic=bool(font["head"].macStyle & ITALIC_BIT),
    )


def _called(name: str, candidates: Iterable[Candidate]) -> list[Candidate]:
    """The members of the family of this name or, failing that, the face of this name."""
    known = list(candidates)
    return [it for it in known if _key(name) in it.families] or [it for it in known if _key(name) in it.names]


def _for_role(role: str, candidates: list[Candidate]) -> Face:
    style = STYLES.get(role, Style())
    best = min(candidates, key=lambda candidate: candidate.misfit(style))
    return best.face._replace(weight=best.weight_for(style)).checked()


def in_file(data: bytes, name: str, role: str) -> Face:
    """The face for a role, from the family of this name in a font file, or else from its first family."""
    with unusable():
        candidates = list(_candidates(data))
        first_family = _called(candidates[0].family, candidates) or candidates
    chosen = _called(name, candidates) if name else first_family
    if not chosen:
        families = dict.fromkeys(candidate.family for candidate in candidates)
        raise mistake(f"this file holds no font called {quoted(name)}", suggestion(name, families))
    return _for_role(role, chosen)


@cache
def _everything_installed() -> list[Candidate]:
    from matplotlib import font_manager

    found: list[Candidate] = []
    for path in [*sorted(bundled_with_matplotlib().glob("*.ttf")), *sorted(map(Path, font_manager.findSystemFonts()))]:
        try:
            found += _candidates(path)
        except Exception:  # somebody else's broken font is no reason to stop
            continue
    return found


def installed(name: str, role: str) -> Face:
    chosen = _called(name, _everything_installed())
    if not chosen:
        raise mistake(f"no font called {name} is installed", "check the name, or give the path of a font file.")
    return _for_role(role, chosen)


def installed_with(character: str) -> Iterator[Face]:
    """The installed faces that may have a character, the plainest first."""
    for candidate in _plainest_first():
        if ord(character) in _characters_in(str(candidate.face.source)):
            yield candidate.face._replace(weight=candidate.weight_for(Style()))


@cache
def _plainest_first() -> list[Candidate]:
    return sorted(_everything_installed(), key=lambda candidate: candidate.misfit(Style()))


@cache
def _characters_in(path: str) -> frozenset[int]:
    from matplotlib import ft2font

    try:
        return frozenset(ft2font.FT2Font(path).get_charmap())
    except (OSError, RuntimeError):
        return frozenset()
