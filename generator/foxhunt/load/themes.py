"""Theme files, each laid over the one that it extends, become a theme."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import yaml
from PIL import ImageColor
from pydantic import AliasChoices, Field

from foxhunt import limits
from foxhunt.bundled import TEMPLATES
from foxhunt.draw.colour import Colour
from foxhunt.draw.fonts import Face, Fonts
from foxhunt.encounters.scenario import USUAL_GENRE
from foxhunt.errors import Problems, mistake, quoted, suggestion
from foxhunt.files import Files
from foxhunt.load import document
from foxhunt.load.validation import validate
from foxhunt.settings import FileName, Settings, choice_key
from foxhunt.typeset.theme import PLACEHOLDER, Theme, word_key

THEMES = TEMPLATES / "themes"
FONT_SUFFIXES = (".ttf", ".ttc", ".otf", ".otc", ".woff", ".woff2")
SIZES = {"body": (8, 16), "table": (8, 13), "label": (6, 9)}
LONGEST_PHRASE = 700
COMPASS_POINTS = 8
# Release 1.0 had these, so a theme may still hold them. Its phrase with such a placeholder gives way to ours.
RETIRED = {
    "colours": {"graticule"},
    "wording": {
        *("ally", "at_position", "band_in", "count", "follow_fortify", "follow_seize", "follow_transport"),
        *("party_searching", "reach_key", "reach_note", "roster", "player_book_note"),
    },
}
SPELLINGS = {"colors": "colours"}
RETIRED_PLACEHOLDERS = {"gm_decoy_example": {"sensors"}, "legend_reaches_real": {"labels"}}
SPARE_PLACEHOLDERS = {("advice_long", "hopeless")}  # still filled in, though our own phrase does without it
Written = TypeVar("Written")
Converted = TypeVar("Converted")


class ThemeFile(Settings):
    extends: FileName = "default"
    colours: dict[str, str | None] = Field({}, validation_alias=AliasChoices("colours", "colors"))
    fonts: dict[str, FileName] = {}  # noqa: RUF012
    sizes: dict[str, float] = {}  # noqa: RUF012
    wording: dict[str, str] = {}  # noqa: RUF012


def bundled_names() -> list[str]:
    return sorted(path.stem for path in THEMES.glob("*.yaml"))


def theme(name: str, files: Files, depth: int = 0) -> Theme:
    if choice_key(name) in bundled_names():
        return _bundled(choice_key(name))
    if not files.exists(name):
        raise mistake(f"there is no theme or theme file called {quoted(name)}", suggestion(name, bundled_names()))
    if depth >= limits.THEME_DEPTH:
        raise mistake("themes extend each other in a circle, or too deeply", "end the chain at a bundled theme.")
    source = document.read(files, name)
    beside = files.beside(name)
    problems = Problems()
    written = validate(ThemeFile, source)
    colours_key = "colors" if "colors" in source.values else "colours"
    with source.blamed():
        with problems.at("extends"):
            base = theme(written.extends, beside, depth + 1)
        problems.raise_any()
        colours = _changes(colours_key, written.colours, base.colours, lambda _, value: _colour(value), problems)
        faces = _changes(
            "fonts", written.fonts, base.fonts.roles, lambda role, font: face(font, beside, role), problems
        )
        sizes: dict[str, Any] = _changes("sizes", written.sizes, SIZES, _size, problems)
        wording = _changes("wording", written.wording, base.wording, _phrase, problems)
        problems.raise_any()
    return replace(
        base,
        colours=base.colours | colours,
        fonts=Fonts(base.fonts.roles | faces, base.fonts.as_extras),
        wording=base.wording | wording,
        settings=_outranked(base, colours),
        **sizes,
    )


def _changes(
    group: str,
    written: Mapping[str, Written],
    known: Collection[str],
    convert: Callable[[str, Written], Converted],
    problems: Problems,
) -> dict[str, Converted]:
    """One group of a theme file, checked and converted."""
    changes = {}
    for key, value in written.items():
        if key in RETIRED.get(SPELLINGS.get(group, group), ()):
            continue
        with problems.at(group, key):
            if key not in known:
                raise mistake(f"{quoted(key)} is not one of a theme's {group}", suggestion(key, known))
            changes[key] = convert(key, value)
    return changes


def in_genre(theme: Theme, genre: str) -> Theme:
    """The theme with a genre's words, wherever it has none of its own."""
    if genre == USUAL_GENRE:
        return theme
    usual = _bundled("default").wording
    words = {
        key: text for key, text in _trusted("wording", f"{genre}.yaml").items() if theme.wording[key] == usual[key]
    }
    return replace(theme, wording=theme.wording | words)


def face(name: str, files: Files, role: str = "regular") -> Face:
    """By a file's name, by "FILE#FAMILY" in a collection, or by an installed family's name."""
    from foxhunt.draw import font_choice

    if name.lower().endswith(FONT_SUFFIXES):
        return font_choice.in_file(files.read(name), "", role)
    file, _, family = name.rpartition("#")
    if file.lower().endswith(FONT_SUFFIXES):
        return font_choice.in_file(files.read(file), family, role)
    return font_choice.installed(name, role)


def _trusted(*path: str) -> Any:
    return yaml.load(TEMPLATES.joinpath(*path).read_bytes(), yaml.CBaseLoader)


@cache
def _bundled(name: str) -> Theme:
    written = _trusted("themes", f"{name}.yaml")
    colours = _colours(written["colours"])
    sizes: dict[str, Any] = {key: float(value) for key, value in written.get("sizes", {}).items()}
    if "extends" in written:
        base = _bundled(written["extends"])
        return replace(base, colours=base.colours | colours, settings=_outranked(base, colours), **sizes)
    roles = {role: _bundled_face(THEMES / path) for role, path in written["fonts"].items()}
    settings = {setting: _colours(changed) for setting, changed in written["settings"].items()}
    return Theme(colours, Fonts(roles), wording=_trusted("wording", "en.yaml"), settings=settings, **sizes)


def _bundled_face(path: Path) -> Face:
    return Face(path.with_stem(f"{path.stem}-Latin"), whole=Face(path))


def _outranked(base: Theme, chosen: Collection[str]) -> dict[str, dict[str, Colour]]:
    """A colour that a theme chooses holds in every setting."""
    return {
        setting: {key: colour for key, colour in changed.items() if key not in chosen}
        for setting, changed in base.settings.items()
    }


def _colours(written: dict[str, str]) -> dict[str, Colour]:
    return {key: _colour(value) for key, value in written.items()}


def _colour(value: str | None) -> Colour:
    try:
        red, green, blue = (min(channel, 255) for channel in ImageColor.getrgb(value or "")[:3])
        return Colour.from_bytes(red, green, blue)
    except ValueError:
        cause = (
            f"{quoted(value)} is not a colour" if value else "the colour is empty, as an unquoted # starts a comment"
        )
        raise mistake(cause, 'write a name such as navy, or "#1d5a96" with its quotes.') from None


def _size(key: str, points: float) -> float:
    least, most = SIZES[key]
    if not least <= points <= most:
        raise mistake(f"{points:g} points is outside {least} to {most}", "choose a size in that range.")
    return points


def _phrase(key: str, text: str) -> str:
    usual = _bundled("default").wording
    known = PLACEHOLDER.findall(usual[key])
    for name in PLACEHOLDER.findall(text):
        if name in RETIRED_PLACEHOLDERS.get(key, ()):
            return usual[key]
        if name not in known and word_key(name) not in usual and (key, name) not in SPARE_PLACEHOLDERS:
            fix = suggestion(name, known) if known else "remove it."
            raise mistake(f"this phrase has no {{{name}}} to fill in", fix)
    if not 0 < len(text.strip()) <= LONGEST_PHRASE:
        raise mistake(f"a phrase needs 1 to {LONGEST_PHRASE} characters", "reword it.")
    if key == "compass_points" and len(text.split(",")) != COMPASS_POINTS:
        raise mistake("this needs eight points of the compass", "list them clockwise from north, with commas.")
    return " ".join(text.split())
