"""The Homing rule: a distance, a check total and dice give a range band. All arithmetic is exact."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from foxhunt.chance import Stream
from foxhunt.rules.dice import Dice

TICKS = 1000  # per rounding step; rows measure in whole ticks, so that no machine's last float digit matters
ROW_SPAN_PERCENT = 8  # the most that a row spans, of its own distance
ROW_TENTHS_OF_NARROWEST = 9  # the most that a row spans, of the narrowest band it can give


class Reading(NamedTuple):
    """A band. Its ends count rounding steps."""

    dice: tuple[int, ...]
    success: bool
    low: int
    high: int


class Row(NamedTuple):
    """Distances from `near` to `far` ticks, which share their readings."""

    near: int
    far: int
    distance_km: Fraction
    target: int

    def covered_by(self, reading: Reading) -> bool:
        return reading.low * TICKS <= self.near and self.far <= reading.high * TICKS


@dataclass(frozen=True)
class Rule:
    """The rule's constants. The defaults are the published ones."""

    base_target: int = 7
    step_km: Fraction = Fraction(50)
    check_dice: Dice = Dice(2, 6)  # noqa: RUF009
    width_base: int = 20
    width_dice: Dice = Dice(2, 6)  # noqa: RUF009
    position_faces: int = 10
    error_dice: Dice = Dice(1, 6)  # noqa: RUF009
    error_percent: int = 10
    rounding_km: Fraction = Fraction(1)

    @cached_property
    def tick_km(self) -> Fraction:
        return self.rounding_km / TICKS

    def target(self, distance_km: Fraction) -> int:
        """The total that a check must reach at this distance."""
        return self._target_at(2 * distance_km / self.tick_km)

    @cached_property
    def _ticks_per_step(self) -> tuple[int, int]:
        return (self.step_km / self.tick_km).as_integer_ratio()

    def _target_at(self, half_ticks: int | Fraction) -> int:
        """Rows ask in whole numbers, which are many times quicker than fractions."""
        top, bottom = self._ticks_per_step
        return self.base_target + half_ticks * bottom // (2 * top)

    @cached_property
    def stretches(self) -> tuple[Fraction, Fraction]:
        """The least and the most that a failure multiplies a band by."""
        least, *_, most = (1 + Fraction(roll * self.error_percent, 100) for roll in self.error_dice.results)
        return least, most

    def read(self, distance_km: Fraction, lead: int, dice: tuple[int, ...]) -> Reading:
        """The band for a check that beat its target by `lead`; dice are width, position and, on a failure, error."""
        # Integers throughout, as floats floor wrongly. The distance is top / bottom rounding steps.
        km_top, km_bottom = distance_km.as_integer_ratio()
        rounding_top, rounding_bottom = self.rounding_km.as_integer_ratio()
        top = km_top * rounding_bottom
        bottom = km_bottom * rounding_top

        # The ends are near / whole and far / whole of the distance. Each face of the position die is 2 * percent.
        percent = self.width_base + dice[0]
        position = dice[1]
        whole = 200 * self.position_faces * (abs(lead) or 1)
        near = whole - (2 * position - 1) * percent
        far = near + 2 * self.position_faces * percent

        success = lead >= 0
        stretch_percent = 100 if success else 100 + dice[2] * self.error_percent
        divisor = whole * bottom * 100
        low = max(0, near * top * stretch_percent // divisor)
        high = max(0, far * top * stretch_percent // divisor)
        if not success:
            return Reading(dice, success, low, high)
        if high * bottom < top:  # rounding down left the true distance outside the band
            high += 1
        return Reading(dice[:2], success, low, high)

    def roll(self, distance_km: Fraction, lead: int, stream: Stream) -> Reading:
        """Roll a band. The error dice are rolled even on a success, so every band takes the same draws."""
        width = self.width_dice.roll(stream)
        position = stream.between(1, self.position_faces)
        error = self.error_dice.roll(stream)
        return self.read(distance_km, lead, (width, position, error))

    def roll_row(self, row: Row, total: int, stream: Stream) -> Reading:
        """A table cell. A success rolls its position again until the band covers the whole row."""
        lead = total - row.target
        reading = self.roll(row.distance_km, lead, stream)
        while reading.success and not row.covered_by(reading):
            width = reading.dice[0]
            position = stream.between(1, self.position_faces)
            reading = self.read(row.distance_km, lead, (width, position))
        return reading

    def rows(self, ticks: Sequence[int], best_total: int) -> list[Row]:
        """Group distances (whole ticks, rounded down, ascending) into as few rows as keep every success true."""
        rows = []
        first = 0
        while first < len(ticks):
            last = self._last_of_row(ticks, first, best_total)
            rows.append(self._row(ticks[first], ticks[last]))
            first = last + 1
        return rows

    def _last_of_row(self, ticks: Sequence[int], first: int, best_total: int) -> int:
        """The index of the furthest distance that can share a row with the one at `first`, found by bisection."""
        last = first
        beyond = len(ticks)
        while beyond - last > 1:
            middle = (last + beyond) // 2
            if ticks[middle] == ticks[first] or self._can_share_a_row(ticks[first], ticks[middle], best_total):
                last = middle
            else:
                beyond = middle
        return last

    def _row(self, near: int, last: int) -> Row:
        twice_middle = near + last + 1
        distance_km = Fraction(self.tick_km.numerator * twice_middle, self.tick_km.denominator * 2)
        return Row(near, last + 1, distance_km, self._target_at(twice_middle))

    def _can_share_a_row(self, near: int, last: int, best_total: int) -> bool:
        """Whether the ticks from `near` to `last` are close enough for every success to be true of them all."""
        span = last + 1 - near
        twice_middle = near + last + 1
        doubled_percent = 2 * 100 * span  # over `twice_middle`, this is the span as a percentage of the distance
        if doubled_percent > ROW_SPAN_PERCENT * twice_middle:
            return False
        target = self._target_at(2 * near)
        if best_total < target:  # nobody can succeed this far out
            return True
        lead = best_total - target
        narrowest = self.width_dice.results[0]
        if 10 * doubled_percent * (lead or 1) > ROW_TENTHS_OF_NARROWEST * (self.width_base + narrowest) * twice_middle:
            return False
        if self._target_at(2 * last) != target:
            return False
        # Rounding can pull the top of a band inside the row. If the narrowest band fits, all wider ones do.
        row = self._row(near, last)
        faces = range(1, self.position_faces + 1)
        return any(row.covered_by(self.read(row.distance_km, lead, (narrowest, face))) for face in faces)
