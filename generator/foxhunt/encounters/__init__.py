"""A scenario in; a deal and its pages out. Each encounter is one folder, loaded only when it is used."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from foxhunt.encounters.base import Encounter

NAMES = ("homing", "triangulate")


def encounter(name: str) -> "Encounter[Any, Any, Any]":
    found: Encounter[Any, Any, Any] = import_module(f"{__name__}.{name}").ENCOUNTER
    return found
