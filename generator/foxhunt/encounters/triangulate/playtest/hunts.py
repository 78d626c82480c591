"""What a simulated party knows in each variant, what acting would teach it, and where it heads."""

from abc import ABC, abstractmethod
from functools import cache

import numpy as np

from foxhunt.encounters.triangulate.playtest.movement import Movement
from foxhunt.encounters.triangulate.public.briefing import Briefing
from foxhunt.geometry.arrays import Floats, Ints
from foxhunt.rules.triangulate import BANDS, NEAR, answers, search

SAMPLE = 120  # spaces in doubt that stand in for all of them
SECTOR = 5  # spaces to a side
NEARNESS_WORTH = 0.8  # against being central; without it, mechs cross and recross a middle that they have cleared
ELBOW_ROOM = 12  # spaces that a mech would rather keep between its goal and another's
LONGEST_GAP = 128
ANSWER_COUNT = len(BANDS) + 1
FOUND = BANDS.index(NEAR)
NOTHING_LEFT = 0.1  # stands in for 0, which has no logarithm
PLACE_WORTH = 3.0  # in bits, so that no mech runs past a marker or a site


class Hunt(ABC):
    """`unknown` holds the spaces that are still in doubt. The party has won when it is empty."""

    def __init__(self, briefing: Briefing, movement: Movement) -> None:
        self.briefing, self.movement, self.gaps = briefing, movement, movement.gaps

    @abstractmethod
    def learn(self, real: tuple[int, ...], here: int, unknown: Ints, sensors: int) -> Ints:
        """What is still in doubt after acting here."""

    @abstractmethod
    def gains(self, places: Ints, unknown: Ints, sensors: int) -> Floats:
        """What acting in each place is worth, in bits."""

    @abstractmethod
    def way(self, here: int, unknown: Ints, claimed: list[int]) -> Ints:
        """How far each space is from where this mech is heading."""


class Bands(Hunt):
    def __init__(self, briefing: Briefing, movement: Movement) -> None:
        super().__init__(briefing, movement)
        self.centres = np.array([complex(*centre) for centre in briefing.grid.centres])  # so that `abs` is a length
        # From afar, a goal's sector stands in for it, so that few routes are needed.
        self.stand_ins = [self._lowest_in_sector(space) for space in briefing.grid.spaces]

    def learn(self, real: tuple[int, ...], here: int, unknown: Ints, sensors: int) -> Ints:
        answer = _answers_by_gap(sensors)[self.gaps[here, real[0]]]
        if answer == FOUND:
            return unknown[:0]
        return np.asarray(unknown[_answers_by_gap(sensors)[self.gaps[here].take(unknown)] == answer])

    def gains(self, places: Ints, unknown: Ints, sensors: int) -> Floats:
        sample = _sample(unknown)
        answer_at = _answers_by_gap(sensors)
        # On a large map most spaces are too far from all of these places to be heard, and need only be counted.
        from_first = self.gaps[places[0]]
        earshot = int(from_first[places].max()) + max(sensors, NEAR.farthest)
        audible = sample[from_first[sample] <= earshot]
        if not len(audible):
            return np.zeros(len(places))
        told = answer_at.take(self.gaps.take(places[:, None] * len(self.gaps) + audible))
        bins = told + ANSWER_COUNT * np.arange(len(places))[:, None]  # a row of bins for each place
        counts = np.bincount(bins.ravel(), minlength=ANSWER_COUNT * len(places)).reshape(-1, ANSWER_COUNT)
        counts[:, answer_at[-1]] += len(sample) - len(audible)
        counts[:, FOUND] = 0
        expected_left = np.vecdot(counts, counts) / len(sample)
        return np.asarray(np.log2((len(sample) + NOTHING_LEFT) / (expected_left + NOTHING_LEFT)))

    def way(self, here: int, unknown: Ints, claimed: list[int]) -> Ints:
        sample = _sample(unknown)
        points = self.centres[sample]
        from_the_middle = abs(points - points.sum() / len(points))
        from_here = abs(points - self.centres[here])
        detour = from_the_middle + NEARNESS_WORTH * from_here
        for other_goal in claimed:
            detour[self.gaps[other_goal].take(sample) < ELBOW_ROOM] += ELBOW_ROOM
        goal = int(sample[detour.argmin()])
        claimed.append(goal)
        if self.gaps[here, goal] <= SECTOR + NEAR.farthest:
            return np.asarray(self.gaps[goal])
        return self.movement.trek(self.stand_ins[goal])

    def _lowest_in_sector(self, space: int) -> int:
        grid = self.briefing.grid
        column, row = (index // SECTOR * SECTOR for index in grid.cell(space))
        sector = grid.block(column, row, column + SECTOR - 1, row + SECTOR - 1)
        return min(sector, key=lambda other: self.briefing.terrain[other].height)


class Rounds(Hunt):
    """Markers or sites, which the mechs split up to visit."""

    def _reach(self, sensors: int) -> int:
        return 1 if self.briefing.sites else sensors

    def learn(self, real: tuple[int, ...], here: int, unknown: Ints, sensors: int) -> Ints:
        left = np.asarray(unknown[self.gaps[here, unknown] > self._reach(sensors)])
        every_real_one_is_found = self.briefing.markers and not set(real).intersection(left.tolist())
        return left[:0] if every_real_one_is_found else left

    def gains(self, places: Ints, unknown: Ints, sensors: int) -> Floats:
        in_reach = self.gaps[np.ix_(places, unknown)] <= self._reach(sensors)
        return np.asarray(PLACE_WORTH * in_reach.sum(axis=1))

    def way(self, here: int, unknown: Ints, claimed: list[int]) -> Ints:
        """Each makes for the nearest place that no other is heading for."""
        goal = min(unknown.tolist(), key=lambda space: (space in claimed, self.movement.trek(space)[here]))
        claimed.append(goal)
        return self.movement.trek(goal)


def _sample(unknown: Ints) -> Ints:
    return unknown[:: 1 + len(unknown) // SAMPLE]


@cache
def _answers_by_gap(sensors: int) -> Ints:
    return np.array([answers(sensors).index(search(gap, sensors)) for gap in range(LONGEST_GAP)])
