"""Simulated sitreps. Each turn a mech moves, and spends its quick actions on Boost and on Search or Interact."""

from statistics import median_low

import numpy as np

from foxhunt.chance import Stream
from foxhunt.encounters.party import USUAL_PARTY, Member
from foxhunt.encounters.playtest import NEVER, Curves, Outcome, Simulation
from foxhunt.encounters.triangulate.playtest.hunts import Bands, Rounds
from foxhunt.encounters.triangulate.playtest.movement import Movement
from foxhunt.encounters.triangulate.playtest.replay import Step, replay_page
from foxhunt.encounters.triangulate.secret.deal import Deal, hiding
from foxhunt.encounters.triangulate.secret.setup import Setup
from foxhunt.geometry.arrays import Ints
from foxhunt.rules.triangulate import LAST_ROUND
from foxhunt.typeset.page import Page
from foxhunt.typeset.stationery import Stationery
from foxhunt.typeset.theme import Theme

RACING = "racing"  # both quick actions go on the hunt
FIGHTING = "fighting"  # one goes on the fight
STEP_WORTH = 0.2  # in bits: what a step towards the goal is worth against what a Search would tell
SPACES_CHARTED_PAST_SENSORS = 3


class Sweep(Simulation):
    parties = (RACING, FIGHTING)
    careful = parties
    setting = "retreat"
    easier = "use a smaller map, or raise the party's Sensors or Speed"
    unit = "rounds"
    longest = LAST_ROUND

    def __init__(self, setup: Setup, first: Deal) -> None:
        self.setup, self.first = setup, first
        self.briefing = briefing = setup.briefing
        self.limit = briefing.retreat_round or self.longest
        self.has_clock = briefing.retreat_round is not None
        self.hidings = len(setup.hideouts) if setup.objective is None else 1
        self.hideouts = np.array(setup.hideouts)
        self.mechs = briefing.party or USUAL_PARTY
        self.movement = Movement(briefing)
        self.hunt = (Bands if briefing.variant == "search" else Rounds)(briefing, self.movement)
        self.starts = [space for space in briefing.zones.allied if briefing.terrain[space].clear]
        self.starts = self.starts or list(briefing.zones.allied)
        self._acts: list[int] = []

    def _in_doubt_at_first(self, objective: int) -> Ints:
        if self.briefing.sites:
            return np.array([site.space for site in self.briefing.sites])
        return self.hideouts if objective in self.hideouts else np.array(self.briefing.grid.spaces)

    def play(self, party: str, game: int, fresh: bool) -> Outcome:
        rounds, steps = self.game(party, game, fresh)
        if party == FIGHTING:
            self._acts.append(sum(step.acted for step in steps))
        return Outcome(rounds, rounds)

    def remarks(self, theme: Theme) -> list[str]:
        return [theme.rich("searches_made", count=median_low(self._acts))]

    def game(self, party: str, game: int, fresh: bool = False) -> tuple[float, list[Step]]:
        """The round of the win, and every mech's steps."""
        dealt = hiding(self.setup, game + 1) if game else self.first
        dice = Stream(self.setup.seed, "playtest", game, fresh)
        places = [dice.pick(self.starts) for _ in self.mechs]
        steps = [Step(0, mech, space, acted=False) for mech, space in enumerate(places)]
        unknown = self._in_doubt_at_first(dealt.objective)
        for number in range(1, self.longest + 1):
            claimed: list[int] = []
            for mech, member in enumerate(self.mechs):
                places[mech], acts = self._turn(party, member, places[mech], unknown, claimed)
                if acts:
                    unknown = self.hunt.learn(dealt.real, places[mech], unknown, self.briefing.sensors(member))
                steps.append(Step(number, mech, places[mech], acts))
                if not len(unknown):
                    return number, steps
        return NEVER, steps

    def _turn(self, party: str, member: Member, here: int, unknown: Ints, claimed: list[int]) -> tuple[int, bool]:
        """Where the mech ends its turn, and whether it acts there."""
        way = self.hunt.way(here, unknown, claimed)
        boosted = self.movement.reach(here, 2 * member.speed)
        places = boosted if party == RACING else self.movement.reach(here, member.speed)
        gains = self.hunt.gains(places, unknown, self.briefing.sensors(member))
        worth = gains - STEP_WORTH * way[places]
        best, furthest = int(worth.argmax()), int(boosted[way[boosted].argmin()])
        if worth[best] < -STEP_WORTH * way[furthest]:
            return furthest, False
        return int(places[best]), bool(gains[best] > 0)

    def odds(self, theme: Theme) -> Curves:
        """The share of the party that hears the objective, as a stepped line."""
        sensors = [self.briefing.sensors(member) for member in self.mechs]
        points = []
        for gap in range(max(sensors) + SPACES_CHARTED_PAST_SENSORS):
            percent = 100 * sum(reach >= gap for reach in sensors) / len(sensors)
            points += [(max(0, gap - 0.5), percent), (gap + 0.5, percent)]
        return Curves(theme.plain("axis_spaces"), theme.plain("axis_heard"), {theme.plain("sensors"): points})

    def replay(self, stationery: Stationery) -> Page:
        _, steps = self.game(FIGHTING, 0)
        return replay_page(self.first, steps, stationery)
