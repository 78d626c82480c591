"""Outlines as PDF path operators. Text is far quicker to build and to reuse than path objects."""

import math
from collections.abc import Iterable, Sequence

Point = tuple[float, float]
_KAPPA = 0.5523  # how far along the tangent a Bézier handle sits, for a quarter circle


def line(points: Iterable[Point]) -> str:
    return " l ".join(f"{x:.3f} {y:.3f}" for x, y in points).replace(" l ", " m ", 1) + " l "


def polygon(points: Iterable[Point]) -> str:
    return line(points) + "h "


def segment(x: float, y: float, to_x: float, to_y: float) -> str:
    return f"{x:.3f} {y:.3f} m {to_x:.3f} {to_y:.3f} l "


def curve(handle: Point, other_handle: Point, end: Point) -> str:
    return "{:.3f} {:.3f} {:.3f} {:.3f} {:.3f} {:.3f} c ".format(*handle, *other_handle, *end)


def rect(box: Sequence[float]) -> str:
    return f"{box[0]:.3f} {box[1]:.3f} {box[2] - box[0]:.3f} {box[3] - box[1]:.3f} re "


def circle(x: float, y: float, radius: float) -> str:
    # Quarter arcs stray by 0.03% of the radius, which is within a pencil line on any sheet.
    r, k = radius, radius * _KAPPA
    arcs = ((r, k, k, r, 0, r), (-k, r, -r, k, -r, 0), (-r, -k, -k, -r, 0, -r), (k, -r, r, -k, r, 0))
    curves = (" ".join(f"{(y if i % 2 else x) + offset:.3f}" for i, offset in enumerate(arc)) for arc in arcs)
    return f"{x + r:.3f} {y:.3f} m {' c '.join(curves)} c h "


def star(x: float, y: float, radius: float, points: int = 5, inner: float = 0.42) -> str:
    corners = ((math.pi * n / points, radius * (inner if n % 2 else 1)) for n in range(2 * points))
    return polygon((x + reach * math.sin(angle), y - reach * math.cos(angle)) for angle, reach in corners)


def diamond(x: float, y: float, radius: float) -> str:
    return star(x, y, radius, 2, 1)


def midpoints(loop: Sequence[Point]) -> list[Point]:
    return [((x + to_x) / 2, (y + to_y) / 2) for (x, y), (to_x, to_y) in zip(loop, [*loop[1:], loop[0]], strict=True)]


def rounded(loop: Sequence[Point]) -> str:
    """A smooth closed curve through the middles of the loop's sides."""
    middles = midpoints(loop)
    curves = (
        curve(((ax + 2 * x) / 3, (ay + 2 * y) / 3), ((bx + 2 * x) / 3, (by + 2 * y) / 3), (bx, by))
        for (ax, ay), (x, y), (bx, by) in zip([middles[-1], *middles], loop, middles, strict=False)
    )
    return f"{middles[-1][0]:.3f} {middles[-1][1]:.3f} m {''.join(curves)}h "


def hatching(box: Sequence[float], degrees: float, gap: float) -> str:
    """Parallel lines that cover a box, to be drawn through a clip."""
    x, y, reach = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2, math.dist(box[:2], box[2:]) / 2
    dx, dy = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    centres = ((x - dy * n * gap, y + dx * n * gap) for n in range(-int(reach / gap), int(reach / gap) + 1))
    return "".join(segment(a - dx * reach, b - dy * reach, a + dx * reach, b + dy * reach) for a, b in centres)
