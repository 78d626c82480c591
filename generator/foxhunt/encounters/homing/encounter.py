"""Homing's stages, as a build calls them. Those that a plain build does without are loaded when they are called."""

from foxhunt.encounters.base import Encounter
from foxhunt.encounters.homing.gm import pages
from foxhunt.encounters.homing.players import handouts, search_map
from foxhunt.encounters.homing.scenario.hunt import Homing
from foxhunt.encounters.homing.secret import deal, keeping, setup, stored
from foxhunt.encounters.homing.secret.remarks import remarks
from foxhunt.encounters.playtest import Simulation
from foxhunt.encounters.tabletop import Tabletop
from foxhunt.typeset.stationery import Stationery


def _simulation(prepared: setup.Setup, first: deal.Deal) -> Simulation:
    from foxhunt.encounters.homing.playtest import Hunt

    return Hunt(prepared, first)


def _tabletop(dealt: deal.Deal, stationery: Stationery) -> Tabletop:
    from foxhunt.encounters.homing.gm.tabletop import pictures

    return pictures(dealt, stationery)


def _advice(dealt: deal.Deal) -> list[str]:
    from foxhunt.encounters.homing.secret.advice import advice

    return advice(dealt)


ENCOUNTER = Encounter(
    model=Homing,
    digests=keeping.digests,
    prepare=setup.prepare,
    deal=deal.deal,
    hiding_place=stored.hiding_place,
    summary=setup.summary,
    player_sections=handouts.sections,
    gm_sections=pages.sections,
    simulation=_simulation,
    tabletop=_tabletop,
    picture=search_map.ground_alone,
    advice=_advice,
    remarks=remarks,
)
