"""The pages of a hunt that depend on its deal: the GM's PDF, the opening clues and the solo booklet."""

from functools import partial

from foxhunt.encounters.homing.gm import cheat_sheet, clues, key, ranging_tables, running_order
from foxhunt.encounters.homing.secret.deal import Deal
from foxhunt.encounters.sections import GM_FILE, SOLO_FILE, Section, handout
from foxhunt.typeset.stationery import Stationery


def sections(deal: Deal, stationery: Stationery) -> list[Section]:
    """Every part of those files, in order. Nothing is drawn yet."""
    setup = deal.setup
    found = [Section(GM_FILE, "cheat-sheet", partial(cheat_sheet.pages, deal, stationery))]
    if running_order.is_needed(setup):
        found.append(Section(GM_FILE, "running-order", partial(running_order.pages, deal, stationery)))
    found.append(Section(GM_FILE, "key", partial(key.pages, deal, stationery)))
    for name in setup.table_names:
        draw = partial(ranging_tables.pages, deal, name, stationery)
        found.append(Section(GM_FILE, f"table-{name.lower()}", draw, is_tables=True))
    if setup.scenario.clues:
        found.append(handout("clues", lambda: clues.pages(setup.briefing, deal.clues, stationery.public)))
    if setup.scenario.solo:
        from foxhunt.encounters.homing.gm import solo

        found.append(Section(SOLO_FILE, "booklet", partial(solo.pages, deal, stationery.for_solo)))
    return found
