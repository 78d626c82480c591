"""The beacons' positions, a key for each, and the one set of tables that serves them all."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from foxhunt import limits
from foxhunt.chance import Stream
from foxhunt.encounters.homing.public.briefing import Band
from foxhunt.encounters.homing.public.lattice import Place
from foxhunt.encounters.homing.public.skills import skill_of
from foxhunt.encounters.homing.scenario.play import Clue
from foxhunt.encounters.homing.secret import course
from foxhunt.encounters.homing.secret.setup import Quarry, Setup
from foxhunt.errors import mistake
from foxhunt.geometry.arrays import Bools, Floats, Ints
from foxhunt.rules.homing import Reading, Row
from foxhunt.rules.turns import RINGS_FALSE_WITHIN

# These keep a distance that is exactly round, as on a flat map, from falling either side by chance.
TICK_NUDGE = 1e-6
FIND_NUDGE_KM = 1e-9


class Key(NamedTuple):
    """One beacon at one of its positions."""

    quarry: Quarry
    turns: range
    position: Floats
    dot_rows: list[int | None]  # row numbers count from 1; None is a find
    finding_dots: list[int]
    rings_false_from: frozenset[int]  # the dots from which a false beacon gives itself away

    @property
    def is_false(self) -> bool:
        return self.quarry.settings.decoy


@dataclass(frozen=True, eq=False)
class Hiding:
    setup: Setup
    number: int
    keys: list[Key]  # the real beacons' come first, each in order of time
    rows: list[Row]

    @cached_property
    def signals(self) -> list[list[Key]]:
        """Each signal's keys. With a false beacon they are shuffled, so that a signal's number says nothing."""
        found = [self.keys_of(quarry) for quarry in self.setup.quarries]
        if any(key.is_false for key in self.keys):
            return Stream(self.setup.seed, "signals", self.number).shuffled(found)
        return found

    def keys_of(self, quarry: Quarry) -> list[Key]:
        return [key for key in self.keys if key.quarry is quarry]

    def signal_of(self, key: Key) -> int:
        return [keys[0].quarry.order for keys in self.signals].index(key.quarry.order)

    @property
    def first_real_signal(self) -> int:
        return self.signal_of(self.keys[0])

    def reaching(self, signal: int, turn: int) -> "Hiding":
        """This hiding or, if a beacon would have moved since the last turn, one that goes on for long enough."""
        last = self.signals[signal][-1]
        if turn > last.turns[-1] and last.quarry.settings.moves:
            return self._twice_as_long.reaching(signal, turn)
        return self

    def key_on(self, signal: int, turn: int) -> Key:
        """A signal's key for a turn, which may be past the last."""
        keys = self.reaching(signal, turn).signals[signal]
        return next((key for key in keys if turn in key.turns), keys[-1])

    def row_at(self, signal: int, turn: int, dot: int) -> Row:
        return self.reaching(signal, turn).rows[self._row_number(signal, turn, dot) - 1]

    def reading(self, signal: int, turn: int, dot: int, table: int, total: int) -> Reading:
        return self.reaching(signal, turn).cell(table, self._row_number(signal, turn, dot), total)

    def _row_number(self, signal: int, turn: int, dot: int) -> int:
        number = self.key_on(signal, turn).dot_rows[dot]
        assert number, "a dot that finds the beacon has no row"
        return number

    @cached_property
    def _twice_as_long(self) -> "Hiding":
        """The same hiding with more turns, for a simulated game that overruns."""
        turns = 2 * self.keys[-1].turns[-1]
        courses = [[key.position for key in self.keys_of(quarry)] for quarry in self.setup.quarries]
        return Hiding(self.setup, self.number, *keys_and_rows(self.setup, self.number, courses, turns))

    def cell(self, table: int, row: int, total: int) -> Reading:
        """Roll one cell of a table. Each has its own stream, so that more tables or columns move no other."""
        stream = Stream(self.setup.seed, "cell", self.number, table, row, total)
        return self.setup.briefing.rule.roll_row(self.rows[row - 1], total, stream)

    @cached_property
    def tables(self) -> dict[str, list[list[Reading]]]:
        """Every table by its letter: a list of rows, each with a reading for every total."""
        rows = range(1, len(self.rows) + 1)
        totals = self.setup.totals
        tables = {}
        for table, name in enumerate(self.setup.table_names):
            tables[name] = [[self.cell(table, row, total) for total in totals] for row in rows]
        return tables

    def printed_cell(self, table: str, row: int, total: int) -> Reading:
        """Look a reading up as the GM would, by a table's letter, a row's number and a check total."""
        return self.tables[table][row - 1][self.setup.totals.index(total)]

    @cached_property
    def clues(self) -> list[Band]:
        """The opening readings from the ground stations."""
        clues = zip(self.setup.scenario.clues, self.setup.briefing.clue_stations, strict=True)
        return [self._roll_clue(index, clue, station) for index, (clue, station) in enumerate(clues)]

    def km_at_first(self, station: Place, signal: int) -> float:
        """How far a signal's beacon is from a station before it first moves."""
        return self.setup.briefing.world.surface.distance(station.position, self.key_on(signal, turn=1).position)

    def _roll_clue(self, index: int, clue: Clue, station: Place) -> Band:
        briefing = self.setup.briefing
        rule = briefing.rule
        signal = clue.signal - 1
        stream = Stream(self.setup.seed, "clue", self.number, index)
        km = self.km_at_first(station, signal)
        (row,) = rule.rows([int(km / rule.tick_km)], best_total=0)
        total = briefing.check.system.roll(skill_of(clue, self.setup.scenario), stream)
        if clue.reliable:
            total = max(total, row.target)
        return briefing.band(station, rule.roll_row(row, total, stream), clue.reliable, signal)

    @property
    def steps_in_play(self) -> int:
        """How far the target rises above its base before nobody can reach it, or the dots run out."""
        last_target = min(self.setup.totals[-1] + 1, self.rows[-1].target)
        return last_target - self.setup.briefing.rule.base_target


class _Stay(NamedTuple):
    """A key before it has its rows."""

    quarry: Quarry
    turns: range
    position: Floats
    ticks: Ints  # from each dot
    finds: Bools


def keys_and_rows(setup: Setup, number: int, courses: list[list[Floats]], turns: int) -> tuple[list[Key], list[Row]]:
    """Carry each beacon's course on to the last turn, and sort the dots into rows by their distances from them all."""
    stays = []
    for quarry in sorted(setup.quarries, key=lambda quarry: quarry.settings.decoy):
        positions = course.continued(setup, quarry, number, courses[quarry.order], turns)
        firsts = quarry.settings.first_turns(turns)
        for first, position in zip(firsts, positions, strict=True):
            stays.append(_stay(setup, quarry, range(first, min(first + firsts.step, turns + 1)), position))
    ticks = np.sort(np.concatenate([stay.ticks[~stay.finds] for stay in stays]))
    rows = setup.briefing.rule.rows(ticks.tolist(), best_total=setup.totals[-1])
    _check_table_size(setup, rows)

    keys = []
    for quarry, its_turns, position, ticks, finds in stays:
        numbers = np.searchsorted([row.near for row in rows], ticks, side="right")
        dot_rows = [number or None for number in np.where(finds, 0, numbers).tolist()]
        finding_dots = np.flatnonzero(finds).tolist()
        telling = [*finding_dots, *_near_enough_to_tell(setup, position)] if quarry.settings.decoy else []
        keys.append(Key(quarry, its_turns, position, dot_rows, finding_dots, frozenset(telling)))
    return keys, rows


def _near_enough_to_tell(setup: Setup, position: Floats) -> list[int]:
    lattice = setup.briefing.lattice
    return list(lattice.around(lattice.nearest(position), setup.briefing.move_km * RINGS_FALSE_WITHIN).tolist())


def _stay(setup: Setup, quarry: Quarry, turns: range, position: Floats) -> _Stay:
    briefing = setup.briefing
    distances = briefing.world.surface.distances(position, briefing.lattice.positions)
    ticks = np.floor(distances / float(briefing.rule.tick_km) + TICK_NUDGE).astype(np.int64)
    finds = distances <= float(briefing.find_radius_km) + FIND_NUDGE_KM
    if not finds.any():
        key = setup.scenario.beacon_key(quarry.order)
        raise mistake("no dot is within the find radius of the beacon", "move it further inside the zone.", *key)
    if finds.all():
        raise mistake("every dot would find the beacon", "make the find radius smaller.", "find_radius")
    return _Stay(quarry, turns, position, ticks, finds)


def _check_table_size(setup: Setup, rows: list[Row]) -> None:
    cells = len(rows) * len(setup.totals) * setup.scenario.tables
    if cells > limits.TABLE_CELLS:
        cause = f"the tables would have {cells:,} cells, past the limit of {limits.TABLE_CELLS:,}"
        raise mistake(cause, "use fewer tables, smaller check dice or a narrower range of skills.", "tables")
