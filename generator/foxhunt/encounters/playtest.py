"""Simulated games: what an encounter must supply, and the figures and advice drawn from them."""

import itertools
import math
from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Callable
from typing import NamedTuple

from foxhunt import cores
from foxhunt.typeset.page import Page
from foxhunt.typeset.stationery import Stationery
from foxhunt.typeset.theme import Theme

Progress = Callable[[int, int], None]  # how much is done, and how much there is
GAMES_PER_REPORT = 25
NEVER = math.inf
FAIR_CHANCE = 0.8  # a limit within which good play wins less often than this is too short
USUAL = 0.9  # the share of games that are not unusually long
AIM = 0.87  # the share of fresh games that a suggested limit must cover
SLACK = 1.5  # a limit this many times the 90th percentile, and a turn more, is never felt


class Curves(NamedTuple):
    """A line chart: the titles of its axes, and the points of each named line."""

    across: str
    up: str
    lines: dict[str, list[tuple[float, float]]]


class Outcome(NamedTuple):
    turns: float  # how long the party took, or NEVER
    limit: float  # the least limit under which that is a win


class Simulation(ABC):
    """One scenario, ready to be played any number of times by simulated parties."""

    parties: tuple[str, str]  # the second plays well, and the limit is judged by it
    careful: tuple[str, ...]  # those that make the most of what they learn
    has_clock = True  # without one, the limit is only where games are given up
    easier = "give the party a smaller map"  # what else mends a game that is too hard
    setting: str  # the scenario's setting that holds the limit
    unit: str  # what the limit counts, in the plural
    limit: int
    longest: int  # a game is given up after this many turns
    hidings: int  # how many hiding places the games are spread over

    @abstractmethod
    def play(self, party: str, game: int, fresh: bool) -> Outcome:
        """Play one game. Fresh games share no dice with the others."""

    def remarks(self, theme: Theme) -> list[str]:
        """Anything more that the games so far have shown."""
        return []

    @abstractmethod
    def odds(self, theme: Theme) -> Curves:
        """A chart of the party's chances, in percent."""

    @abstractmethod
    def replay(self, stationery: Stationery) -> Page:
        """One game of the first deal, on the map."""


class Games(NamedTuple):
    """How long one party took to win each of its games."""

    turns: list[float]  # ascending
    limits: list[float]  # those that the games needed, ascending

    @classmethod
    def of(cls, outcomes: list[Outcome]) -> "Games":
        turns, limits = zip(*outcomes, strict=True)
        return cls(sorted(turns), sorted(limits))

    def chance(self, limit: float) -> float:
        """The share of games won within a limit."""
        return bisect_right(self.limits, limit) / len(self.limits)

    def limit_for(self, share: float) -> float:
        """The least limit within which this share of the games is won."""
        return _quantile(self.limits, share)

    def percentile(self, share: float) -> float:
        """The turns within which this share of the games is over."""
        return _quantile(self.turns, share)


def _quantile(ascending: list[float], share: float) -> float:
    return ascending[math.ceil(share * len(ascending)) - 1]


class Report(NamedTuple):
    """Each party's games, and whether the scenario's limit suits them."""

    games: dict[str, Games]
    verdict: str  # fine, untimed, short, long or hopeless
    value: int = 0  # of the setting that mends it
    chance: float = 0.0  # with that value, in fresh games


def report(simulation: Simulation, count: int, progress: Progress = lambda done, total: None) -> Report:
    """Play `count` games with each party, judge the limit, and suggest a better one if it is too short or too long.

    `progress` counts the games of this process alone, which is all of them wherever it cannot fork.
    """
    numbers = itertools.count()

    def after_game() -> None:
        done = next(numbers)
        if done % GAMES_PER_REPORT == 0:
            progress(done, len(simulation.parties) * count)

    other_party, best_party = simulation.parties
    other, best = cores.both(
        lambda: played(simulation, other_party, count, after_game),
        lambda: played(simulation, best_party, count, after_game),
    )
    games = {other_party: other, best_party: best}
    usual = best.limit_for(USUAL)
    too_short = best.chance(simulation.limit) < FAIR_CHANCE
    too_long = simulation.has_clock and simulation.limit > SLACK * usual + 1
    if not too_short and not too_long:
        return Report(games, "fine" if simulation.has_clock else "untimed")

    fresh = Games.of(cores.map_on_both(lambda game: simulation.play(best_party, game, fresh=True), range(count)))
    better = max(usual, fresh.limit_for(AIM))
    if too_long and better >= simulation.limit:
        return Report(games, "fine")
    if better > simulation.longest:
        return Report(games, "hopeless")
    verdict = "short" if too_short else "long"
    return Report(games, verdict, value=int(better), chance=fresh.chance(better))


def played(simulation: Simulation, party: str, count: int, after_game: Callable[[], None] = lambda: None) -> Games:
    outcomes = []
    for game in range(count):
        outcomes.append(simulation.play(party, game, fresh=False))
        after_game()
    return Games.of(outcomes)
