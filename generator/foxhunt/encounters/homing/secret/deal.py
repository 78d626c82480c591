"""One deal of a hunt: a hiding, with its events and its rival, and the record of them all."""

from fractions import Fraction
from functools import cached_property
from typing import Any

from foxhunt.encounters.codes import Fact, deal_code
from foxhunt.encounters.homing.secret import beacon, course, events, rival
from foxhunt.encounters.homing.secret.events import Happening
from foxhunt.encounters.homing.secret.hiding import Hiding, Key, keys_and_rows
from foxhunt.encounters.homing.secret.rival import Race
from foxhunt.encounters.homing.secret.setup import Setup
from foxhunt.encounters.keeping import Kept
from foxhunt.geometry.arrays import Floats
from foxhunt.rules.dice import Dice
from foxhunt.rules.homing import Reading, Rule
from foxhunt.rules.systems import PUBLISHED

CODE_DECIMALS = 4  # of a beacon's position: few enough that every machine agrees
FOUND_DOTS_LISTED = 8


class Deal(Hiding):
    @cached_property
    def events(self) -> list[Happening]:
        return events.dealt(self.setup, self.number)

    @cached_property
    def race(self) -> Race | None:
        return rival.race(self) if self.setup.scenario.rival else None

    def found_from(self, key: Key) -> list[str]:
        """The names of the dots that find a beacon."""
        return [self.setup.briefing.lattice.grid.names[dot] for dot in key.finding_dots]

    @cached_property
    def code(self) -> str:
        """A short code that tells this deal from any other. What it hashes must never change."""
        rows = [(row.near, row.far, str(row.distance_km), row.target) for row in self.rows]
        first, *later = self.keys
        position = first.position.round(CODE_DECIMALS).tolist()
        facts: list[Fact] = [position, rows, first.dot_rows, _spelt(self.setup.briefing.rule)]
        facts += [(key.turns[0], key.is_false, key.position.round(CODE_DECIMALS).tolist()) for key in later]
        if self.setup.scenario.system.name != PUBLISHED:
            facts.append(self.setup.scenario.system.name)
        return deal_code(self.setup.seed, self.number, *facts)

    @property
    def secret(self) -> str:
        """Where the beacons start, in one line for the terminal."""
        return "; ".join(self._secret_of(keys[0]) for keys in self.signals)

    def _secret_of(self, key: Key) -> str:
        record = self.setup.area.world.surface.record(key.position)
        position = ", ".join(f"{axis} {value}" for axis, value in record.items())
        dots = ", ".join(self.found_from(key)[:FOUND_DOTS_LISTED])
        which = "a false beacon" if key.is_false else "the beacon"
        return f"{which} {'starts' if key.quarry.settings.moves else 'is'} at {position}, found from {dots}"

    def answers(self) -> dict[str, Any]:
        """This deal's part of answers.json."""
        briefing = self.setup.briefing
        record = briefing.world.surface.record
        names = briefing.lattice.grid.names
        first = self.keys[0]
        dots = zip(names, briefing.lattice.positions.tolist(), first.dot_rows, strict=True)
        return {
            "beacon": record(first.position),
            "system": self.setup.scenario.system.name,
            "find_radius_km": float(briefing.find_radius_km),
            "rounding_km": float(briefing.rule.rounding_km),
            "dots": [{"name": name, **record(position), "row": row} for name, position, row in dots],
            "keys": [self._key_record(key) for key in self.keys],
            "rows": [{"row": number, "distance_km": float(row.distance_km)} for number, row in enumerate(self.rows, 1)],
            "tables": [{"name": name, "cells": self._cell_records(table)} for name, table in self.tables.items()],
            "clues": [
                {"station": clue.origin.name, "min_km": float(clue.low), "max_km": float(clue.high)}
                for clue in self.clues
            ],
            "events": [event.record(names) for event in self.events],
            "rival": self.race.record(names) if self.race else None,
        }

    def _key_record(self, key: Key) -> dict[str, Any]:
        briefing = self.setup.briefing
        dots = zip(briefing.lattice.grid.names, key.dot_rows, strict=True)
        return {
            "beacon": key.quarry.order + 1,
            "signal": self.signal_of(key) + 1,
            "real": not key.is_false,
            "first_turn": key.turns[0],
            "position": briefing.world.surface.record(key.position),
            "dots": [{"name": name, "row": row} for name, row in dots],
        }

    def _cell_records(self, table: list[list[Reading]]) -> list[dict[str, Any]]:
        totals = [self.setup.briefing.check.system.results(total)[0] for total in self.setup.totals]
        top, bottom = self.setup.briefing.rule.rounding_km.as_integer_ratio()

        def km(steps: int) -> float:
            """Whole kilometres stay integers, so that the file shows no decimal point."""
            return steps * top if bottom == 1 else steps * top / bottom

        return [
            {"row": row, "total": total, "dice": dice, "success": success, "min_km": km(low), "max_km": km(high)}
            for row, readings in enumerate(table, 1)
            for total, (dice, success, low, high) in zip(totals, readings, strict=True)
        ]


def _spelt(rule: Rule) -> str:
    """The rule as a deal code hashes it. It looks like Python, but it is a fixed format."""

    def fraction(value: Fraction) -> str:
        return f"Fraction({value.numerator}, {value.denominator})"

    def dice(value: Dice) -> str:
        return f"Dice(count={value.count}, faces={value.faces})"

    constants = (
        f"base_target={rule.base_target}",
        f"step_km={fraction(rule.step_km)}",
        f"check_dice={dice(rule.check_dice)}",
        f"width_base={rule.width_base}",
        f"width_dice={dice(rule.width_dice)}",
        f"position_faces={rule.position_faces}",
        f"error_dice={dice(rule.error_dice)}",
        f"error_percent={rule.error_percent}",
        f"rounding_km={fraction(rule.rounding_km)}",
    )
    return f"Rule({', '.join(constants)})"


def deal(setup: Setup, number: int, kept: Kept | None = None) -> Deal:
    starts: list[Floats] = []
    courses = []
    for quarry in setup.quarries:
        starts.append(beacon.place(setup, quarry, number, kept, others=starts))
        courses.append(course.kept_or_started(setup, quarry, starts[-1], kept))
    return Deal(setup, number, *keys_and_rows(setup, number, courses, setup.briefing.turns))
