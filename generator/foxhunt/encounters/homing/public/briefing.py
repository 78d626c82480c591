"""Everything that the players may know about a hunt. Player pages are drawn from this and nothing else."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

import numpy as np

from foxhunt.draw.backdrop import Backdrop
from foxhunt.encounters.party import Member
from foxhunt.geometry.arrays import Floats, Ints
from foxhunt.geometry.globe import Box, Surface
from foxhunt.geometry.grids import Grid
from foxhunt.geometry.runs import Runs
from foxhunt.geometry.units import Unit, plain
from foxhunt.rules.homing import Reading, Rule
from foxhunt.rules.systems import Check
from foxhunt.rules.turns import LONG_MOVE, SHORT_MOVE
from foxhunt.worlds.world import Town, World

POSITION_DECIMALS = 6  # few enough that every machine agrees


class Place(NamedTuple):
    name: str
    position: Floats


@dataclass(frozen=True)
class Lattice:
    """The dots. `left` and `top` place A1 on the plane."""

    surface: Surface
    grid: Grid
    left: float
    top: float
    spacing_km: float

    @cached_property
    def points(self) -> Floats:
        """Where each dot is on the plane, in reading order."""
        rows, columns = np.divmod(np.arange(len(self.grid.spaces)), self.grid.columns)
        return np.column_stack([self.left + columns * self.spacing_km, self.top - rows * self.spacing_km])

    @cached_property
    def positions(self) -> Floats:
        """Where each dot is in the world."""
        return self.surface.from_plane(self.points).round(POSITION_DECIMALS) + 0.0  # adding 0 turns -0.0 into 0.0

    def place(self, dot: int) -> Place:
        return Place(self.grid.names[dot], self.positions[dot])

    def extent(self, first: int = 0, last: int = -1) -> Box:
        """The box that holds these two corner dots and half a step around them."""
        west, north = self.points[first]
        east, south = self.points[last]
        half = self.spacing_km / 2
        return west - half, south - half, east + half, north + half

    @property
    def diagonal_km(self) -> float:
        """The furthest that anything among the dots can be from one of them."""
        return math.hypot(self.grid.columns, self.grid.rows) * self.spacing_km

    def around(self, dot: int, km: float | Fraction) -> Ints:
        """The dots within a distance of one, as a ruler on the chart has it."""
        rows, columns = np.divmod(np.arange(len(self.grid.spaces)), self.grid.columns)
        column, row = self.grid.cell(dot)
        reach = float(km) / self.spacing_km + 1e-9
        return np.flatnonzero((columns - column) ** 2 + (rows - row) ** 2 <= reach * reach)

    def nearest(self, position: Floats) -> int:
        """The dot nearest a position."""
        return int(self.nearest_to_each(position)[0])

    def nearest_to_each(self, positions: Floats) -> Ints:
        x, y = self.surface.to_plane(positions).T
        columns = np.rint((x - self.left) / self.spacing_km).clip(0, self.grid.columns - 1)
        rows = np.rint((self.top - y) / self.spacing_km).clip(0, self.grid.rows - 1)
        return np.asarray(rows * self.grid.columns + columns, np.int64)


class Band(NamedTuple):
    """A reading that the players hold. Its ends are in km."""

    origin: Place
    low: Fraction
    high: Fraction
    certain: bool = False  # the players are told that it is true
    signal: int = 0  # counted from 0


class Site(NamedTuple):
    """A place where something happens."""

    place: Place
    dots: frozenset[int]


class Drift(NamedTuple):
    """What the players are told of beacons that move."""

    km: Fraction  # the most at one time
    periods: frozenset[int]  # in turns

    def follows(self, turn: int) -> bool:
        """Whether a beacon may move at the end of this turn."""
        return any(turn % period == 0 for period in self.periods)


class Extras(NamedTuple):
    """What the players know of the hunt's optional parts."""

    signals: int
    false_signals: int
    drift: Drift | None
    has_rival: bool
    rival_name: str | None
    has_events: bool
    sites: tuple[Site, ...]  # those that the chart shows
    jobs: bool
    linger: bool

    @property
    def has_long_moves(self) -> bool:
        return self.has_events or self.jobs


@dataclass(frozen=True)
class Gazetteer:
    """The GM's public changes to a world's towns."""

    added: tuple[Town, ...] = ()
    renamed: Mapping[Town, str] = field(default_factory=dict)
    hidden: frozenset[Town] = frozenset()

    @property
    def chosen(self) -> list[Town]:
        """The places that the GM cared to name, which every map shows."""
        return [*self.added, *(town._replace(name=name) for town, name in self.renamed.items())]

    def untouched(self, towns: list[Town]) -> list[Town]:
        """Those of these towns that the GM has neither hidden nor renamed."""
        return [town for town in towns if town not in self.hidden and town not in self.renamed]


@dataclass(frozen=True, eq=False)
class Briefing:
    story: str
    party: tuple[Member, ...]
    solo: bool
    world: World
    picture: tuple[Backdrop, Box] | None
    gazetteer: Gazetteer
    zone_name: str
    zone_outline: Runs
    zone_is_land: bool
    zone_waters: Runs | None
    lattice: Lattice
    unit: Unit
    rule: Rule
    check: Check
    skill_name: str | None
    spacing_km: Fraction
    move_km: Fraction
    find_radius_km: Fraction
    turns: int
    readings_per_turn: int
    start: Place | None
    stations: tuple[Place, ...]
    ring_step_km: Fraction
    readings: tuple[Band, ...]
    clue_stations: tuple[Place, ...]
    extras: Extras
    poster: str | None

    @property
    def start_dot(self) -> int | None:
        return self.lattice.nearest(self.start.position) if self.start else None

    @property
    def start_and_stations(self) -> list[Place]:
        if self.start:
            return [self.start, *self.stations]
        return list(self.stations)

    @property
    def best_skill(self) -> int:
        return max((member.skill for member in self.party), default=self.check.system.usual_skill)

    @property
    def short_move_km(self) -> Fraction:
        return max(self.move_km * SHORT_MOVE, self.spacing_km)

    @property
    def long_move_km(self) -> Fraction:
        return self.move_km * LONG_MOVE

    @property
    def hopeless_km(self) -> Fraction:
        """The distance from which no check can succeed."""
        return max(0, self.check.totals[-1] + 1 - self.rule.base_target) * self.rule.step_km

    @cached_property
    def _rounding(self) -> tuple[float, int]:
        """The rounding step in the scenario's unit, and how many decimals it has."""
        step = float(self.rule.rounding_km / self.unit.km)
        _, _, decimals = plain(step).partition(".")
        return step, len(decimals)

    def number(self, km: float | Fraction) -> str:
        """A distance in the scenario's unit, to about three figures."""
        amount = float(km / self.unit.km)
        if not amount:
            return plain(amount, decimals=0)
        power_of_ten = math.floor(math.log10(amount))
        return plain(amount, decimals=max(0, 2 - power_of_ten))

    def band_ends(self, reading: Reading) -> tuple[str, str]:
        """A reading's two ends as they are printed, in the scenario's unit."""
        step, decimals = self._rounding
        return f"{reading.low * step:.{decimals}f}", f"{reading.high * step:.{decimals}f}"

    def band(self, origin: Place, reading: Reading, certain: bool = False, signal: int = 0) -> Band:
        """A reading as the players hold it."""
        rounding_km = self.rule.rounding_km
        return Band(origin, reading.low * rounding_km, reading.high * rounding_km, certain, signal)
