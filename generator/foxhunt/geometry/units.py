"""Lengths as people write them, and round numbers."""

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from foxhunt.errors import InputError, mistake, quoted

KM_PER_UNIT = {
    "km": Fraction(1),
    "mi": Fraction("1.609344"),
    "nmi": Fraction("1.852"),
    "leagues": Fraction("4.828032"),  # three miles
    "m": Fraction("0.001"),
    "cm": Fraction("0.00001"),
    "mm": Fraction("0.000001"),
    "in": Fraction("0.0000254"),
}
SPELLINGS = {
    "km": "kms kilometre kilometres kilometer kilometers",
    "mi": "mile miles",
    "nmi": "nm nauticalmile nauticalmiles",
    "leagues": "league",
    "m": "metre metres meter meters",
    "cm": "centimetre centimetres centimeter centimeters",
    "mm": "millimetre millimetres millimeter millimeters",
    "in": 'inch inches "',
}
UNIT_NAMES = {word: unit for unit, words in SPELLINGS.items() for word in (unit, *words.split())}
ROUND_DIGITS = ("1", "2", "2.5", "5")


_own_unit_words: ContextVar[Sequence[str]] = ContextVar("own_unit_words", default=())


class Unit(NamedTuple):
    name: str
    km: Fraction
    one: str  # its name in the singular
    is_own: bool = False  # made up by the GM

    @classmethod
    def called(cls, name: str) -> "Unit":
        return cls(name, KM_PER_UNIT[name], one=name.removesuffix("s"))


KILOMETRES = Unit.called("km")


@dataclass(frozen=True)
class Length:
    """An amount, and its unit if one was written."""

    amount: Fraction
    unit: str = ""

    def km(self, unit: Unit = KILOMETRES) -> Fraction:
        """The length in km. A bare number is taken to be in `unit`."""
        return self.amount * (KM_PER_UNIT[self.unit] if self.unit else unit.km)


def number(text: str) -> Fraction:
    """Read a number exactly. Its decimal mark may be a point or a comma."""
    if re.fullmatch(r"[+-]?[1-9]\d{0,2},\d{3}", text):
        raise _thousands_or_decimals(text)
    digits = re.sub(r"\s", "", text).replace(",", ".")
    if not re.fullmatch(r"[+-]?(\d{1,9}(\.\d{0,20})?|\.\d{1,20})", digits, re.ASCII):
        raise mistake(f"{quoted(text)} is not a number", "write digits, such as 150 or 2.5.")
    return Fraction(digits)


def _thousands_or_decimals(text: str) -> InputError:
    mark = "comma" if "," in text else "point"
    whole, part = re.split("[.,]", text)
    decimal = f"{whole}.{part}".rstrip("0").rstrip(".") if part.endswith("0") else f"{whole}.{part}0"
    return mistake(f"the {mark} in {text} could mark thousands or decimals", f"write {whole}{part} or {decimal}.")


def _letters(unit: str) -> str:
    return re.sub(r"[\s.'’-]", "", unit.lower())


@contextmanager
def own_unit(names: Sequence[str]) -> Iterator[None]:
    """Read a length in a unit of one of these names, singular or plural, as a bare number."""
    before = _own_unit_words.set([_letters(name).replace("s", "") for name in names])
    try:
        yield
    finally:
        _own_unit_words.reset(before)


def length(text: str) -> Length:
    """Read a distance such as "150", "150 km" or "2,5 nautical miles"."""
    text = text.strip()
    amount = re.match(r"[+-]?[\d.,\s]*", text)
    assert amount
    unit = _letters(text[amount.end() :])
    if unit.replace("s", "") in _own_unit_words.get():
        unit = ""
    if unit and unit not in UNIT_NAMES:
        raise mistake(f"{quoted(text)} is not a distance", "write a number and km, mi or nmi, such as 150 km.")
    digits = amount[0].strip()
    if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", digits):
        raise _thousands_or_decimals(digits)
    size = number(digits)
    if size < 0:
        raise mistake(f"{text} is negative", "write a distance of 0 or more.")
    return Length(size, UNIT_NAMES.get(unit, ""))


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


def plain(number: float | Fraction, decimals: int = 3) -> str:
    """A number as people write it: no exponent and no trailing zeros."""
    text = f"{float(number):.{decimals}f}"
    if not decimals:
        return text
    return text.rstrip("0").rstrip(".")
