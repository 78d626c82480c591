"""Triangulate's stages, as a build calls them."""

from foxhunt.encounters.base import Encounter
from foxhunt.encounters.playtest import Simulation
from foxhunt.encounters.triangulate import scenario
from foxhunt.encounters.triangulate.gm import pages, tabletop
from foxhunt.encounters.triangulate.players import handouts, maps, words
from foxhunt.encounters.triangulate.secret import deal, keeping, setup


def _simulation(prepared: setup.Setup, first: deal.Deal) -> Simulation:
    from foxhunt.encounters.triangulate.playtest.sweep import Sweep  # a build does without it

    return Sweep(prepared, first)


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
    tabletop=tabletop.pictures,
    picture=maps.ground_alone,
    notice=words.NOTICE,
)
