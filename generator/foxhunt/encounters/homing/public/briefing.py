"""Everything that the players may know about a hunt. Player pages are drawn from this and nothing else."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from foxhunt.draw.backdrop import Backdrop
from foxhunt.encounters.homing.public.lattice import Lattice, Place
from foxhunt.encounters.party import Member
from foxhunt.geometry.globe import Box
from foxhunt.geometry.runs import Runs
from foxhunt.geometry.units import Unit, plain
from foxhunt.rules.homing import Reading, Rule
from foxhunt.rules.systems import Check
from foxhunt.rules.turns import LONG_MOVE, SHORT_MOVE
from foxhunt.worlds.world import Town, World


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
    def real_signals(self) -> int:
        return self.signals - self.false_signals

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

    @cached_property
    def start_dot(self) -> int | None:
        return self.lattice.nearest(self.start.position) if self.start else None

    @property
    def start_and_stations(self) -> list[Place]:
        if self.start:
            return [self.start, *self.stations]
        return list(self.stations)

    @cached_property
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
