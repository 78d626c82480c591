"""How the editor treats each encounter's map."""

from collections.abc import Callable
from typing import NamedTuple

from foxhunt.editor import battle_map, homing_map
from foxhunt.editor.values import Values
from foxhunt.settings import choice_key


class Surface(NamedTuple):
    map: type[homing_map.HomingMap | battle_map.BattleMap]
    take_file: Callable[[str, Values], None]  # one that is dropped on the page
    release_target: Callable[[Values], None]  # before a new seed, so that it moves the target and nothing else
    can_widen: bool  # to show the land round the zone
    works_despite_mistakes: bool


SURFACES = {
    "homing": Surface(
        homing_map.HomingMap,
        homing_map.take_file,
        homing_map.release_target,
        can_widen=True,
        works_despite_mistakes=True,
    ),
    "triangulate": Surface(
        battle_map.BattleMap,
        battle_map.take_file,
        battle_map.release_target,
        can_widen=False,
        works_despite_mistakes=False,
    ),
}


def surface_of(encounter: str) -> Surface:
    return SURFACES[choice_key(encounter)]
