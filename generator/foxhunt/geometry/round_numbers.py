"""Round numbers, for scales, steps and spacings. Deals depend on them, so even their ties must not change."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction

ROUND_DIGITS = ("1", "2", "2.5", "5")


def round_numbers(near: float, leading: Sequence[str]) -> Iterator[Fraction]:
    """Ascending numbers with these leading digits, from a decade below `near` to a decade above."""
    power = math.floor(math.log10(near))
    for exponent in (power - 1, power, power + 1):
        for digits in leading:
            yield Fraction(digits) * Fraction(10) ** exponent


def round_up(value: float, leading: Sequence[str] = ROUND_DIGITS) -> Fraction:
    """The smallest number with one of these leading digits that is at least `value`."""
    return next(number for number in round_numbers(value, leading) if number >= value)


def round_down(value: float, leading: Sequence[str] = ROUND_DIGITS) -> Fraction:
    """The largest number with one of these leading digits that is at most `value`."""
    return max(number for number in round_numbers(value, leading) if number <= value)
