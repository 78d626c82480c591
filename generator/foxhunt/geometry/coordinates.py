"""Latitude and longitude as people paste them, and as the pages print them."""

import re

from foxhunt.errors import mistake, quoted

_NUMBER = r"\d+(?:\.\d+)?"
_ANGLE = rf"[+-]?{_NUMBER}(?: {_NUMBER}){{0,2}}"
_FORMS = (
    rf"(?P<a>{_ANGLE}) (?P<p>[NSEW]) (?P<b>{_ANGLE}) (?P<q>[NSEW])",
    rf"(?P<p>[NSEW]) (?P<a>{_ANGLE}) (?P<q>[NSEW]) (?P<b>{_ANGLE})",
    rf"(?P<a>[+-]?{_NUMBER}) (?P<b>[+-]?{_NUMBER})(?P<p>)(?P<q>)",
    rf"(?P<a>[+-]?\d+ {_NUMBER}) (?P<b>[+-]?\d+ {_NUMBER})(?P<p>)(?P<q>)",
    rf"(?P<a>[+-]?\d+ \d+ {_NUMBER}) (?P<b>[+-]?\d+ \d+ {_NUMBER})(?P<p>)(?P<q>)",
)
_MARKS = "°º˚'′’\"″”:"
EXAMPLE = "write latitude then longitude, such as 36.6N 118.1W or 36.6, -118.1."


def parse(text: str) -> tuple[float, float] | None:
    """(lon, lat), or None where the text is a name."""
    tidy = text.upper().replace("−", "-").replace("–", "-")
    if not re.fullmatch(rf"[\d\sNSEW.,;/()+\-{_MARKS}]+", tidy) or len(re.findall(r"\d+", tidy)) < 2:
        return None
    if "." not in tidy and len(re.findall(r"\d,\d", tidy)) == 2:
        tidy = re.sub(r"(?<=\d),(?=\d)", ".", tidy)
    words = " ".join(re.findall(rf"[+-]?{_NUMBER}|[NSEW]", tidy))
    # Without letters or degree marks, four bare numbers could be anything.
    forms = _FORMS if set(tidy) & set(_MARKS) else _FORMS[:3]
    match = next(filter(None, (re.fullmatch(form, words) for form in forms)), None)
    if not match or (match["p"] and (match["p"] in "NS") == (match["q"] in "NS")):
        raise mistake(f"{quoted(text)} cannot be read as coordinates", EXAMPLE)
    first, second = _degrees(match["a"], match["p"]), _degrees(match["b"], match["q"])
    return checked(first, second) if match["p"] in ("E", "W") else checked(second, first)


def _degrees(angle: str, hemisphere: str) -> float:
    parts = [abs(float(part)) for part in angle.split()]
    if any(part >= 60 for part in parts[1:]):
        raise mistake(f"{quoted(angle)} has 60 or more minutes or seconds", EXAMPLE)
    if hemisphere and angle.startswith("-"):
        raise mistake(f"{angle} {hemisphere} has both a minus sign and a compass letter", "keep one of them.")
    degrees, minutes, seconds = (*parts, 0.0, 0.0)[:3]
    return (degrees + minutes / 60 + seconds / 3600) * (-1 if angle[0] == "-" or hemisphere in ("S", "W") else 1)


def checked(lon: float, lat: float) -> tuple[float, float]:
    if not abs(lat) <= 90:
        raise mistake(f"latitude {lat:g} is beyond 90, so latitude and longitude may be swapped", EXAMPLE)
    if not abs(lon) <= 180:
        raise mistake(f"longitude {lon:g} is beyond 180", EXAMPLE)
    return lon, lat


def written(lon: float, lat: float) -> str:
    return f"{abs(lat):.3f}°{'S' if lat < 0 else 'N'} {abs(lon):.3f}°{'W' if lon < 0 else 'E'}"
