"""The rival's race for the first real beacon, played in advance by a simulated searcher."""

from collections import Counter
from typing import Any, NamedTuple

import numpy as np

from foxhunt.chance import Stream
from foxhunt.encounters.homing.secret.deduction import ground_of
from foxhunt.encounters.homing.secret.hiding import Hiding
from foxhunt.encounters.homing.secret.searcher import Searcher
from foxhunt.encounters.homing.secret.setup import Setup

MOST_TURNS_EARLY = 0.2  # of the hunt's turns: how long before its end the rival may arrive
START_MOVES_PER_TURN = (0.3, 0.45)  # how far from the beacon it starts, for each turn that it has
SURE_PROGRESS = 0.7  # of a move: the least that heading straight for a dot gains
HELD_BACK = 0.9  # of the distance that an even pace would leave
SEEN_EVERY = 3  # turns


class Race(NamedTuple):
    start: int
    dots: list[int]  # where the rival is at the end of each turn
    arrives: int | None  # the turn, if it is in time

    def is_seen_after(self, turn: int) -> bool:
        """Whether the party hears where the rival is, once this turn is over. It always does just before the end."""
        last = (self.arrives or len(self.dots)) - 1
        return 0 < turn <= last and (turn % SEEN_EVERY == 0 or turn == last)

    def record(self, names: list[str]) -> dict[str, Any]:
        return {"start": names[self.start], "dots": [names[dot] for dot in self.dots], "arrives": self.arrives}


def race(hiding: Hiding) -> Race:
    """The rival hunts as a careful party would, but is held back if it is early, and gets a tip if it is late."""
    setup, briefing = hiding.setup, hiding.setup.briefing
    due = _due(setup, hiding.number)
    signal = hiding.first_real_signal
    start = _start(hiding, due) if setup.rival_start is None else setup.rival_start
    searcher = Searcher(hiding, Stream(setup.seed, "rival", hiding.number), careful=True, start=start)
    dots = []
    for turn in range(1, briefing.turns + 1):
        searcher.dot = _move(searcher, signal, turn, start, due)
        dots.append(searcher.dot)
        if hiding.key_on(signal, turn).dot_rows[searcher.dot] is None:
            return Race(start, dots, arrives=turn)
        searcher.listen(signal, turn, briefing.check.system.usual_skill, Counter())
        searcher.end_turn(turn)
    return Race(start, dots, arrives=None)


def _due(setup: Setup, number: int) -> int:
    """The turn on which the rival is to arrive."""
    if setup.scenario.rival and setup.scenario.rival.arrives:
        return setup.scenario.rival.arrives
    turns = setup.briefing.turns
    early = Stream(setup.seed, "rival", number, "due").between(1, max(1, round(MOST_TURNS_EARLY * turns)))
    return max(1, turns - early)


def _start(hiding: Hiding, due: int) -> int:
    setup = hiding.setup
    ground = ground_of(setup)
    dots = ground.dots_in_zone if len(ground.dots_in_zone) else np.arange(len(ground.dots))
    goal = hiding.key_on(hiding.first_real_signal, due).finding_dots[0]
    km = ground.km(ground.dots[dots], ground.dots[goal])
    nearest, furthest = (share * due * float(setup.briefing.move_km) for share in START_MOVES_PER_TURN)
    furthest = max(furthest, km.min())
    reachable = km <= furthest
    # In a small zone, the far side of it will do.
    far_enough = km >= min(nearest, SURE_PROGRESS * km[reachable].max())
    return int(Stream(setup.seed, "rival", hiding.number, "start").pick(dots[reachable & far_enough].tolist()))


def _move(searcher: Searcher, signal: int, turn: int, start: int, due: int) -> int:
    """Towards its best guess, keeping outside a circle round the beacon that shrinks to nothing when it is due."""
    hiding, ground, move_km = searcher.hiding, searcher.ground, searcher.briefing.move_km
    beacon = ground.dots[hiding.key_on(signal, max(turn, due)).finding_dots[0]]
    moves = ground.moves(searcher.dot, move_km)
    turns_left = max(0, due - turn)
    if turns_left:
        misses = moves[~np.isin(moves, hiding.key_on(signal, turn).finding_dots)]
        moves = misses if len(misses) else moves
    km = ground.km(ground.dots[moves], beacon)
    (start_km,) = ground.km(ground.dots[[start]], beacon)
    in_time = km <= turns_left * SURE_PROGRESS * float(move_km)
    allowed = moves[in_time & (km >= HELD_BACK * start_km * turns_left / due)]
    in_zone = np.intersect1d(allowed, ground.dots_in_zone, assume_unique=True)
    allowed = in_zone if len(in_zone) else allowed
    if len(allowed):
        return ground.nearest(allowed, searcher.doubts[signal].goal())
    return ground.nearest(moves, beacon)
