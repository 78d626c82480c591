"""The form, described from the models. A new setting appears in it by itself."""

import re
from dataclasses import dataclass, field, replace
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from foxhunt import encounters, limits
from foxhunt.encounters.homing.scenario.values import Whereabouts
from foxhunt.load import describing
from foxhunt.settings import FILE_NAME_CHARACTERS, Settings

# What the form shows first, under each heading. All else is one click away.
COMMON = {
    "homing": {
        "The story": ("title", "story"),
        "The ground": ("zone", "start", "beacon"),
        "The game": ("system", "party", "turns", "events", "rival", "jobs", "linger"),
        "The pages": ("paper", "theme", "genre", "solo"),
    },
    "triangulate": {
        "The story": ("title", "story"),
        "The map": ("terrain", "map", "deployment"),
        "The game": ("objective", "duration", "party", "decoy", "recon", "enemies", "follow_on"),
        "The pages": ("paper", "theme", "solo"),
    },
}
THE_REST = "More settings"
# Inside a group, these come first, with its shorthand and whatever it requires.
COMMON_INSIDE = {"setting", "density", "grid", "columns", "rows", "skill", "sensors", "count", "markers", "sites"}
COMMON_INSIDE |= {"kind", "at", "real", "turn", "text", "effect"}
FEWEST_USEFUL_WORDS = 3  # "The grid." only repeats its label
ACRONYMS = {"hp": "HP", "adz": "ADZ"}
FOR_THE_YAML = re.compile(r"[^.]*\b(is short for this|is short|short for this|the settings below)\.")


@dataclass(frozen=True)
class Field:
    key: str = ""
    kind: str = "text"  # or long, number, switch, choice, place, pairs, group or list
    label: str = ""
    help: str = ""
    default: str = ""
    choices: list[str] = field(default_factory=list)  # for a text field, these are only suggestions
    least: float | None = None
    most: float | None = None
    common: bool = False
    secret: bool = False
    optional: bool = False  # a group that is turned on by `yes`
    shorthand: str = ""
    fields: list["Field"] = field(default_factory=list)
    item: "Field | None" = None

    def child(self, key: str) -> "Field":
        return {inner.key: inner for inner in self.fields}[key]


@cache
def form(encounter: str) -> Field:
    whole = _group(encounters.encounter(encounter).model, encounter)
    return replace(whole, fields=[inner for inner in whole.fields if inner.key != "encounter"])


def headings(encounter: str) -> dict[str, list[str]]:
    listed = {heading: list(keys) for heading, keys in COMMON[encounter].items()}
    common = {key for keys in listed.values() for key in keys}
    return listed | {THE_REST: [inner.key for inner in form(encounter).fields if inner.key not in common]}


def _group(model: type[Settings], encounter: str) -> Field:
    elsewhere = tuple(f"{name.title()}: " for name in encounters.NAMES if name != encounter)
    fields = [
        _setting(model, key, info, encounter)
        for key, info in model.by_written_name().items()
        if not str(info.description).startswith(elsewhere)
    ]
    return Field(kind="group", shorthand=model.shorthand, fields=fields)


def _setting(model: type[Settings], key: str, info: FieldInfo, encounter: str) -> Field:
    found = _of_type(info.annotation, encounter)
    description = str(info.description).removeprefix(f"{encounter.title()}: ")
    longest = describing.bound(info, "max_length") or 0
    if found.kind == "text" and longest > limits.NAME_CHARACTERS and longest != FILE_NAME_CHARACTERS:
        found = replace(found, kind="long")
    if found.kind in ("text", "long"):
        found = replace(found, choices=re.findall(r"`([a-z-]+)`", description))
    if found.item and key == "region":
        found = replace(found, item=Field(kind="place"))
    return replace(
        found,
        key=key,
        label=_label(key),
        help=_help(description),
        default=describing.default(info),
        least=describing.bound(info, "ge"),
        most=describing.bound(info, "le") or (longest if found.item else None) or None,
        common=info.is_required() or key == model.shorthand or key in COMMON_INSIDE,
        secret=key in model.secrets,
        optional=found.kind == "group" and NoneType in _alternatives(info.annotation) and _is_switched(model, key),
    )


def _is_switched(model: type[Settings], key: str) -> bool:
    inner = describing.nested_model(model.by_written_name()[key].annotation)
    return key in model.switches or bool(inner and inner.takes_a_word)


def _alternatives(annotation: Any) -> list[Any]:
    if get_origin(annotation) is Annotated:
        return _alternatives(get_args(annotation)[0])
    if get_origin(annotation) in (Union, UnionType):
        return [plain for option in get_args(annotation) for plain in _alternatives(option)]
    return [annotation]


def _of_type(annotation: Any, encounter: str) -> Field:
    options = _alternatives(annotation)
    first, *others = (option for option in options if option is not NoneType)
    if others:
        return Field()
    if get_origin(first) is list:
        return Field(kind="list", item=_of_type(get_args(first)[0], encounter))
    if get_origin(first) is Literal:
        return Field(kind="choice", choices=list(get_args(first)))
    if first is bool and NoneType in options:
        return Field(kind="choice", choices=["yes", "no"])
    if isinstance(first, type) and issubclass(first, Settings):
        return _group(first, encounter)
    kinds = {bool: "switch", int: "number", Whereabouts: "place", dict: "pairs"}
    return Field(kind=kinds.get(get_origin(first) or first, "text"))


def _label(key: str) -> str:
    words = " ".join(ACRONYMS.get(word, word) for word in key.split("_"))
    return words[0].upper() + words[1:]


def _help(description: str) -> str:
    """A setting's line in the reference, without its links and what concerns only the YAML."""
    text = FOR_THE_YAML.sub("", re.sub(r"\[([^]]+)]\([^)]+\)", r"\1", description)).replace("`", "").strip()
    if len(text.split()) <= FEWEST_USEFUL_WORDS:
        return ""
    return text[:1].upper() + text[1:]
