"""Triangulate's stages, as a build calls them. Those that a plain build does without are loaded on demand."""

from foxhunt.encounters.base import Encounter
from foxhunt.encounters.playtest import Simulation
from foxhunt.encounters.tabletop import Tabletop
from foxhunt.encounters.triangulate import scenario
from foxhunt.encounters.triangulate.gm import pages
from foxhunt.encounters.triangulate.players import board, handouts, maps, words
from foxhunt.encounters.triangulate.secret import deal, keeping, setup
from foxhunt.typeset.stationery import Stationery


def _simulation(prepared: setup.Setup, first: deal.Deal) -> Simulation:
    from foxhunt.encounters.triangulate.playtest.sweep import Sweep

    return Sweep(prepared, first)


def _tabletop(dealt: deal.Deal, stationery: Stationery) -> Tabletop:
    from foxhunt.encounters.triangulate.gm.tabletop import pictures

    return pictures(dealt, stationery)


ENCOUNTER = Encounter(
    model=scenario.Triangulate,
    digests=keeping.digests,
    prepare=setup.prepare,
    deal=deal.deal,
    hiding_place=keeping.hiding_place,
    summary=setup.summary,
    player_sections=handouts.sections,
    gm_sections=pages.sections,
    simulation=_simulation,
    tabletop=_tabletop,
    picture=maps.ground_alone,
    paint=lambda briefing, stationery: board.board_for(briefing, stationery.theme).painting.finish(),
    is_painted=True,
    notice=words.NOTICE,
)
