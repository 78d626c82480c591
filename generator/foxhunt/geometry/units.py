"""Lengths and numbers as people write them."""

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
SPACED_THOUSANDS = re.compile(r"[+-]?\d{1,3}(\s\d{3})+([.,]\d*)?")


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
    digits = text.strip().replace(",", ".")
    if SPACED_THOUSANDS.fullmatch(digits):
        digits = "".join(digits.split())
    if not re.fullmatch(r"[+-]?(\d{1,9}(\.\d{0,20})?|\.\d{1,20})", digits, re.ASCII):
        raise mistake(f"{quoted(text)} is not a number", "write digits, such as 150 or 2.5.")
    return Fraction(digits)


def _thousands_or_decimals(text: str) -> InputError:
    mark = "comma" if "," in text else "point"
    whole, part = re.split("[.,]", text)
    decimal = plain(Fraction(f"{whole}.{part}"))
    if not part.endswith("0"):
        decimal += "0"  # a fourth place shows that they are decimals
    return mistake(f"the {mark} in {text} could mark thousands or decimals", f"write {whole}{part} or {decimal}.")


def _letters(unit: str) -> str:
    return re.sub(r"[\s.'’-]", "", unit.lower())


def _singular(unit: str) -> str:
    """The same for "days' ride" and "day's ride"."""
    return "".join(_letters(word).removesuffix("s") for word in re.split(r"[\s-]", unit))


@contextmanager
def own_unit(names: Sequence[str]) -> Iterator[None]:
    """Read a length in a unit of one of these names, singular or plural, as a bare number."""
    before = _own_unit_words.set([_singular(name) for name in names])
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
    if _singular(text[amount.end() :]) in _own_unit_words.get():
        unit = ""
    if unit and unit not in UNIT_NAMES:
        raise mistake(f"{quoted(text)} is not a distance", "write a number and km, mi or nmi, such as 150 km.")
    digits = amount[0].strip()
    if re.fullmatch(r"\+?[1-9]\d{0,2}\.\d{3}", digits):
        raise _thousands_or_decimals(digits)
    size = number(digits)
    if size < 0:
        raise mistake(f"{text} is negative", "write a distance of 0 or more.")
    return Length(size, UNIT_NAMES.get(unit, ""))


def plain(number: float | Fraction, decimals: int = 3) -> str:
    """A number as people write it: no exponent and no trailing zeros."""
    text = f"{float(number):.{decimals}f}"
    if not decimals:
        return text
    return text.rstrip("0").rstrip(".")
