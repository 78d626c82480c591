"""What `check` has to say about a hunt. It never says where a beacon is."""

import math
from fractions import Fraction

import numpy as np
import shapely

from foxhunt.encounters.homing.public.briefing import Briefing
from foxhunt.encounters.homing.public.spacing import FITTED_STEP_DOTS
from foxhunt.encounters.homing.secret.deal import Deal
from foxhunt.encounters.homing.secret.hiding import Key

# In dot spacings: outside these, a step leaves nearly every reading bad, or nearly every one true.
SHORTEST_GOOD_STEP = 1.1
LONGEST_GOOD_STEP = 4


def advice(deal: Deal) -> list[str]:
    return [*_about_the_step(deal), *_about_reach(deal), *_about_the_rival(deal)]


def _about_the_step(deal: Deal) -> list[str]:
    briefing = deal.setup.briefing
    dots = briefing.rule.step_km / briefing.spacing_km
    if deal.setup.scenario.rule.step or SHORTEST_GOOD_STEP <= dots <= LONGEST_GOOD_STEP:
        return []
    fault = "most readings will be bad" if dots < SHORTEST_GOOD_STEP else "distance will hardly matter to a reading"
    fitted = f"{briefing.number(FITTED_STEP_DOTS * briefing.spacing_km)} {briefing.unit.name}"
    return [f"Tip: with the rule's 50 km step, {fault} here. `rule: {{step: fit}}` makes it {fitted}."]


def _about_reach(deal: Deal) -> list[str]:
    briefing = deal.setup.briefing
    if briefing.start_dot is None:
        return []
    move_km = briefing.long_move_km if briefing.extras.has_long_moves else briefing.move_km
    for keys in deal.signals:
        if not keys[0].is_false and not any(can_reach(briefing, briefing.start_dot, move_km, key) for key in keys):
            return [
                f"Warning: the party cannot reach the beacon in time, even by heading straight there for all "
                f"{briefing.turns} turns. Raise `move` or `turns`, or bring the `start` nearer."
            ]
    return []


def can_reach(briefing: Briefing, start: int, move_km: Fraction, key: Key) -> bool:
    """Whether a party can stand on a dot that finds a beacon by the last turn of its key.

    Moves end on dots, so n of them reach the dots in the outline of one move's dots, enlarged n times.
    """
    grid = briefing.lattice.grid
    dots = min(move_km / briefing.spacing_km, Fraction(grid.columns + grid.rows))
    edge = [(across, math.isqrt(math.floor(dots * dots - across * across))) for across in range(math.floor(dots) + 1)]
    outline = shapely.MultiPoint([(0, 0), *(np.array(edge) * key.turns[-1]), (edge[-1][0] * key.turns[-1], 0)])
    offsets = np.abs(np.array([grid.cell(dot) for dot in key.finding_dots]) - grid.cell(start))
    return bool(shapely.intersects_xy(outline.convex_hull, offsets).any())


def _about_the_rival(deal: Deal) -> list[str]:
    asked = deal.setup.scenario.rival
    if not (asked and deal.race) or (deal.race.arrives and asked.arrives in (None, deal.race.arrives)):
        return []
    return ["Warning: the rival cannot reach the beacon in time. Give it a nearer `start`, or leave that out."]
