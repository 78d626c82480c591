"""Tips and warnings from `check`, as when a scenario can hardly be won."""

from typing import Any

from foxhunt.encounters.base import AnyEncounter
from foxhunt.encounters.playtest import AIM, Simulation, played

GAMES = 60
HOPELESS_BELOW = 0.5  # of games won in time


def advice(encounter: AnyEncounter, setup: Any, deal: Any) -> list[str]:
    """The encounter's own advice and, unless that is a warning already, what a few simulated games show."""
    lines = encounter.advice(deal)
    if any(line.startswith("Warning") for line in lines):
        return lines
    return lines + _about_pace(encounter.simulation(setup, deal))


def _about_pace(simulation: Simulation) -> list[str]:
    games = played(simulation, simulation.parties[-1], GAMES)
    chance = games.chance(simulation.limit)
    if chance >= HOPELESS_BELOW:
        return []
    enough = games.limit_for(AIM)
    fix = simulation.easier
    if enough <= simulation.longest:
        fix = f"write `{simulation.setting}: {enough:.0f}`, or {fix}"
    return [
        f"Warning: this looks hopeless. A simulated party won {chance:.0%} of {GAMES} games in time. To mend it, {fix}."
    ]
