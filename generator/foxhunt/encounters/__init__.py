"""A scenario in; a deal and its pages out. Each encounter is one folder, loaded only when it is used."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from foxhunt.encounters.base import AnyEncounter

USUAL_GAMES = 1000  # in a playtest
NAMES = ("homing", "triangulate")


def encounter(name: str) -> "AnyEncounter":
    found: AnyEncounter = import_module(f"{__name__}.{name}.encounter").ENCOUNTER
    return found
