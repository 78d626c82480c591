"""The rules again, written plainly from their statement and sharing no code with the product."""

import math
import re
from collections import deque
from fractions import Fraction

from geographiclib.geodesic import Geodesic


def exact_band(d, total, dice, base=7, step=50, width_base=20, faces=10, percent=10):
    target = base + math.floor(d / step)
    width = d * (width_base + dice[0]) / 100 / max(1, abs(total - target))
    low = d - (dice[1] - Fraction(1, 2)) * width / faces
    error = 1 if total >= target else 1 + Fraction(dice[2] * percent, 100)
    return total >= target, low * error, (low + width) * error


def band(d, total, dice, rounding=Fraction(1), **constants):
    success, low, high = exact_band(d, total, dice, **constants)
    top = math.floor(high / rounding) * rounding
    return success, max(0, math.floor(low / rounding)) * rounding, top + rounding * (success and top < d)


def km_between(one, other):
    if "x_km" in one:
        return math.hypot(one["x_km"] - other["x_km"], one["y_km"] - other["y_km"])
    return Geodesic.WGS84.Inverse(one["lat"], one["lon"], other["lat"], other["lon"], Geodesic.DISTANCE)["s12"] / 1000


def published_total(system, result):
    """The total of the published rule that another system's result stands for."""
    easiest, per_total = {"traveller": (6, 1), "d20": (9, 2), "percentile": (-30, 10)}.get(system, (7, 1))
    return 7 + (result - easiest) // per_total


def check_homing(answers, **constants):
    """Every cell is legal, no success misses from any dot of any key, and every beacon can be found."""
    assert answers["keys"][0]["dots"] == [{"name": dot["name"], "row": dot["row"]} for dot in answers["dots"]]
    distances = {}
    for key in answers["keys"]:
        for dot, keyed in zip(answers["dots"], key["dots"], strict=True):
            km = km_between(dot, key["position"])
            assert (keyed["row"] is None) == (km <= answers["find_radius_km"] + 1e-9), dot
            distances.setdefault(keyed["row"], []).append(km)
        assert distances.pop(None)
    middles = {row["row"]: Fraction(str(row["distance_km"])) for row in answers["rows"]}
    assert middles.keys() == distances.keys()
    rounding = Fraction(str(answers["rounding_km"]))
    for cell in (cell for table in answers["tables"] for cell in table["cells"]):
        total = published_total(answers["system"], cell["total"])
        success, low, high = band(middles[cell["row"]], total, cell["dice"], rounding, **constants)
        assert (cell["success"], cell["min_km"], cell["max_km"]) == (success, float(low), float(high)), cell
        assert len(cell["dice"]) == 3 - success
        if success:
            assert low - 1e-9 <= min(distances[cell["row"]]) <= max(distances[cell["row"]]) <= high + 1e-9, cell


def cell_of(name):
    letters, digits = re.fullmatch(r"([A-Z]+)(\d+)", name).groups()
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(letters[::-1])) - 1, int(digits) - 1


def neighbours(kind, column, row):
    steps = [(1, 0), (-1, 0), (0, 1), (0, -1)]
    if kind == "square":
        steps += [(1, 1), (1, -1), (-1, 1), (-1, -1)]
    elif kind == "hex":
        steps += [(1 if row % 2 else -1, down) for down in (1, -1)]
    else:
        steps += [(across, 1 if column % 2 else -1) for across in (1, -1)]
    return [(column + across, row + down) for across, down in steps]


def walk(kind, starts, cells):
    steps, queue = dict.fromkeys(starts, 0), deque(starts)
    while queue:
        for other in neighbours(kind, *(cell := queue.popleft())):
            if other in cells and other not in steps:
                steps[other] = steps[cell] + 1
                queue.append(other)
    return steps


def check_triangulate(answers):
    distances = {cell_of(space["name"]): space["distance"] for space in answers["spaces"]}
    assert len(distances) == answers["map"]["columns"] * answers["map"]["rows"]
    assert distances == walk(answers["map"]["grid"], [cell_of(answers["objective"])], distances)


def band_name(distance, sensors):
    names = ["Near"] * 3 + ["Close"] * 3 + ["Medium"] * 5 + ["Long"] * 5
    return "No signal" if distance > sensors else names[distance] if distance < 16 else "Far"
