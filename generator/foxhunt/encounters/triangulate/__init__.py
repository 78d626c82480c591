"""Triangulate: mechs Search a battle map for a hidden objective."""

from foxhunt.encounters.base import Encounter
from foxhunt.encounters.playtest import Simulation
from foxhunt.encounters.triangulate import deal, gm, player, scenario, setup, solo


def _simulation(prepared: setup.Setup) -> Simulation:
    from foxhunt.encounters.triangulate.playtest import Sweep  # brings numpy, which a build does without

    return Sweep(prepared)


ENCOUNTER = Encounter(
    model=scenario.Triangulate,
    prepare=setup.prepare,
    deal=deal.deal,
    summary=setup.summary,
    handouts=lambda prepared, stationery: player.handouts(prepared.briefing, stationery),
    gm_pages=gm.pages,
    solo_pages=solo.pages,
    simulation=_simulation,
)
