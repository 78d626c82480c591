"""Latitude and longitude as people paste them, and as the pages print them."""

import math
import re

from foxhunt.errors import InputError, mistake, quoted

_NUMBER = r"(?:\d+(?:\.\d+)?|(?<![\w.])\.\d+)"
_ANGLE = rf"[+-]?{_NUMBER}(?: {_NUMBER}){{0,2}}"
# Each form captures two angles, a and b, and their compass letters, p and q, which may be empty.
_PLAIN_FORMS = (
    rf"(?P<a>{_ANGLE}) (?P<p>[NSEW]) (?P<b>{_ANGLE}) (?P<q>[NSEW])",
    rf"(?P<p>[NSEW]) (?P<a>{_ANGLE}) (?P<q>[NSEW]) (?P<b>{_ANGLE})",
    rf"(?P<a>[+-]?{_NUMBER}) (?P<b>[+-]?{_NUMBER})(?P<p>)(?P<q>)",
)
# Four or six numbers with no letters could be anything, so these are tried only where there are degree marks.
_MARKED_FORMS = (
    rf"(?P<a>[+-]?\d+ {_NUMBER}) (?P<b>[+-]?\d+ {_NUMBER})(?P<p>)(?P<q>)",
    rf"(?P<a>[+-]?\d+ \d+ {_NUMBER}) (?P<b>[+-]?\d+ \d+ {_NUMBER})(?P<p>)(?P<q>)",
)
_COMPASS_LETTER = re.compile("[NSEW]")
_LOOSE_MINUS = re.compile(r"-(?![\d.])")
_MARKS = "°º˚'′’\"″”:"
_LOOSE_POINT = re.compile(rf"[NSEW{_MARKS}]\.\d+(?![\d.])")
# What comes along from Wikipedia: a heading, footnote marks, and the place's name in brackets.
PASTED_EXTRAS = re.compile(r"^\s*COORDINATES:?|\[\w{1,2}\]|\([^()\d]+\)\s*$|\ufeff")
SAME_PLACE_DEGREES = 0.02
EXAMPLE = "write latitude then longitude, such as 36.6N 118.1W or 36.6, -118.1."


def parse(text: str) -> tuple[float, float] | None:
    """Read coordinates as (lon, lat). Returns None where the text is a name."""
    tidy = PASTED_EXTRAS.sub("", text.upper().replace("−", "-").replace("–", "-"))
    if not _looks_like_coordinates(tidy):
        return None
    return _repeated(tidy.split("/")) or _position(tidy, text)


def _repeated(pieces: list[str]) -> tuple[float, float] | None:
    """One position written several ways, as a line copied from Wikipedia has it."""
    try:
        *others, last = (_position(piece, piece) for piece in pieces)
    except InputError:
        return None
    return last if all(math.dist(other, last) < SAME_PLACE_DEGREES for other in others) else None


def _position(tidy: str, text: str) -> tuple[float, float]:
    match = _match_form(_with_decimal_points(tidy))
    if not match or _letters_share_an_axis(match["p"], match["q"]):
        raise mistake(f"{quoted(text)} cannot be read as coordinates", EXAMPLE)
    first = _degrees(match["a"], match["p"])
    second = _degrees(match["b"], match["q"])
    if match["p"] in ("E", "W"):
        return checked(lon=first, lat=second)
    return checked(lon=second, lat=first)


def _looks_like_coordinates(text: str) -> bool:
    if not re.fullmatch(rf"[\d\sNSEW.,;/()+\-{_MARKS}]+", text):
        return False
    return len(re.findall(r"\d+", text)) >= 2


def _with_decimal_points(text: str) -> str:
    """Turn "36,6 118,1" into "36.6 118.1". With no compass letters, a single comma parts the two angles, and stays."""
    commas = len(re.findall(r"\d,\d", text))
    if (commas == 2 and "." not in text) or (commas == 1 and _COMPASS_LETTER.search(text)):
        return re.sub(r"(?<=\d),(?=\d)", ".", text)
    return text


def _match_form(text: str) -> re.Match[str] | None:
    if _LOOSE_MINUS.search(text) and not _COMPASS_LETTER.search(text):
        return None  # it could be a sign, or a dash between the two angles
    if _LOOSE_POINT.search(text):
        return None  # it could be a decimal point, or end an abbreviation
    words = " ".join(re.findall(rf"[+-]?{_NUMBER}|[NSEW]", text))
    forms = list(_PLAIN_FORMS)
    if any(mark in text for mark in _MARKS):
        forms += _MARKED_FORMS
    for form in forms:
        if match := re.fullmatch(form, words):
            return match
    return None


def _letters_share_an_axis(first: str, second: str) -> bool:
    letters = {first, second}
    return letters <= {"N", "S"} or letters <= {"E", "W"}


def _degrees(angle: str, hemisphere: str) -> float:
    """Signed degrees, from an angle such as "36 35 12" and a compass letter that may be empty."""
    parts = [abs(float(part)) for part in angle.split()]
    degrees, minutes, seconds = parts + [0.0] * (3 - len(parts))
    if minutes >= 60 or seconds >= 60:
        raise mistake(f"{quoted(angle)} has 60 or more minutes or seconds", EXAMPLE)
    if any(part % 1 for part in parts[:-1]):
        raise mistake(f"{quoted(angle)} has decimals before its minutes or seconds", EXAMPLE)
    has_minus = angle.startswith("-")
    if hemisphere and has_minus:
        raise mistake(f"{angle} {hemisphere} has both a minus sign and a compass letter", "keep one of them.")
    size = degrees + minutes / 60 + seconds / 3600
    return -size if has_minus or hemisphere in ("S", "W") else size


def checked(lon: float, lat: float) -> tuple[float, float]:
    """Return (lon, lat) as given, or raise if either is out of range."""
    if not abs(lat) <= 90:
        raise mistake(f"latitude {lat:g} is beyond 90, so latitude and longitude may be swapped", EXAMPLE)
    if not abs(lon) <= 180:
        raise mistake(f"longitude {lon:g} is beyond 180", EXAMPLE)
    return lon, lat


def written(lon: float, lat: float) -> str:
    """A position as the pages print it, such as 36.600°N 118.100°W."""
    north_south = "S" if lat < 0 else "N"
    east_west = "W" if lon < 0 else "E"
    return f"{abs(lat):.3f}°{north_south} {abs(lon):.3f}°{east_west}"
