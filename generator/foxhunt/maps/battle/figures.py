"""Small outlines that many painters use."""

import math

from foxhunt.chance import Stream
from foxhunt.draw import shapes
from foxhunt.draw.shapes import Point, Shape
from foxhunt.draw.sizes import Rect


def crack(dice: Stream) -> shapes.Shape:
    x, y, points = -0.25, 0.0, []
    for _ in range(6):
        points.append((x, y))
        x, y = x + dice.uniform(0.05, 0.13), y + dice.uniform(-0.08, 0.08)
    fork_x, fork_y = points[2]
    return shapes.line(points) + shapes.line(
        [points[2], (fork_x + 0.03, fork_y + 0.09), (fork_x + 0.12, fork_y + 0.15)]
    )


def lump(dice: Stream, x: float, y: float, radius: float, count: int, roughness: float = 0.16) -> list[Point]:
    """An uneven polygon."""
    turn = dice.uniform(0, math.tau)
    points = []
    for number in range(count):
        angle = turn + math.tau * (number + dice.uniform(-0.28, 0.28)) / count
        reach = radius * (1 + dice.uniform(-roughness, roughness))
        points.append((x + reach * math.cos(angle), y + reach * math.sin(angle)))
    return points


def ribs(box: Rect, gap: float) -> Shape:
    count = max(2, round(box.width / gap))
    places = (box.left + box.width * number / count for number in range(1, count))
    return shapes.joined(shapes.segment(x, box.top, x, box.bottom) for x in places)
