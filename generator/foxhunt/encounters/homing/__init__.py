"""Homing: a party hunts a transmitter by range bands."""

from foxhunt.encounters.base import Encounter
from foxhunt.encounters.homing import deal, gm, player, playtest, scenario, setup, solo

ENCOUNTER = Encounter(
    model=scenario.Homing,
    prepare=setup.prepare,
    deal=deal.deal,
    summary=setup.summary,
    handouts=lambda prepared, stationery: player.handouts(prepared.briefing, stationery),
    gm_pages=gm.pages,
    solo_pages=solo.pages,
    simulation=playtest.Hunt,
    clue_pages=lambda dealt, stationery: player.clue_pages(dealt.setup.briefing, dealt.clues, stationery),
)
