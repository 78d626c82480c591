"""The drop from one level to the next: a rock face in the wild, and a retaining wall under paving."""

from typing import NamedTuple

import numpy as np

from foxhunt.draw import shapes
from foxhunt.draw.colour import WHITE
from foxhunt.geometry.arrays import Bools, Floats, Ints
from foxhunt.maps.battle import curves, relief
from foxhunt.maps.battle.brush import FINE, OUTLINE, Brush
from foxhunt.maps.battle.fields import Field, polygons, shape_of
from foxhunt.maps.battle.scene import WAYS, Scene

FACET_STEP = 0.13
FACETS_KEPT = 0.6  # dropping samples at random makes facets of uneven width
SHADES = 9
# The map is seen from a little to the south, as its buildings are, so faces that look south are the deepest.
SIDE_DEPTH = 0.44
SOUTH_DEPTH = 0.68
NORTH_DEPTH = 0.34
DEPTH_AT_AN_END = 0.1  # as a share
TIER_LIGHTS = (0.05, -0.16, -0.36)  # from the lip down
PROBE = 0.42  # how far to each side of an edge to look for the spaces that it divides
COPING = 0.08
WALL_FACE = 0.26


class Face(NamedTuple):
    """A cliff as lines round it, from its lip to its foot."""

    lines: tuple[Floats, Floats, Floats, Floats]
    outward: Floats


def paint(brush: Brush, scene: Scene, height: Field) -> None:
    ramp = np.array([cell.look == "ramp" for cell in scene.cells])
    way = np.array([floor in WAYS for floor in scene.floors])
    terrace = np.array([relief.is_terrace(scene, space) for space in scene.grid.spaces])
    for level in range(1, scene.top_level + 1):
        for loop in scene.fields.loops(height, level - 0.5):
            points = _uneven(scene, loop)
            low, high = each_side(scene, points)
            way_up = ramp[low] | ramp[high] | (way[low] & way[high])
            standing = curves.smoothed((~way_up).astype(float), 2)
            built = curves.smoothed(terrace[high].astype(float), 3) > 0.5
            share = np.clip(1.35 * standing - 0.35, DEPTH_AT_AN_END, 1)
            _rock_face(brush, scene, _face(scene, points, share), (standing > 0.2) & ~built)
            if built.any():
                _retaining_walls(brush, scene, curves.resampled(loop, 0.1), terrace)


def surround(brush: Brush, scene: Scene, loop: Floats, share: float) -> None:
    """A rock face all the way round a loop, with this share of a cliff's depth."""
    points = _uneven(scene, loop)
    _rock_face(brush, scene, _face(scene, points, np.full(len(points), share)), np.ones(len(points), bool))


def each_side(scene: Scene, points: Floats) -> tuple[Ints, Ints]:
    """The space below each point of an edge, and the space above it."""
    probe = PROBE * curves.outward(curves.smoothed(points, 1))
    return scene.fields.space_at(*(points + probe).T), scene.fields.space_at(*(points - probe).T)


def _retaining_walls(brush: Brush, scene: Scene, points: Floats, terrace: Bools) -> None:
    _, high = each_side(scene, points)
    walled = curves.smoothed(terrace[high].astype(float), 4) > 0.3
    material = "metal" if scene.indoors else "masonry"
    for run in curves.stretches(walled & (curves.outward(points)[:, 1] > 0.2)):
        top = points[run]
        face = shape_of([np.vstack([top, top[::-1] + np.array((0, WALL_FACE))])])
        brush.solid(face, brush.lit(material, -0.4), FINE * 1.5)
        middle = shape_of([top + np.array((0, WALL_FACE / 2))], closed=False)
        brush.paint(middle, stroke="outline", width=WALL_FACE, dash=(FINE, 0.3), opacity=0.6)
        brush.line(middle, opacity=0.4)
    edge = shape_of([points[run] for run in curves.stretches(walled)], closed=False)
    brush.paint(edge, stroke="outline", width=COPING + 2 * FINE * 1.5)
    coping = "paint_3" if scene.indoors else brush.lit(material, 0.55)
    brush.paint(edge, stroke=WHITE if brush.inked else coping, width=COPING)
    brush.paint(edge, stroke="outline", width=COPING, dash=(FINE, 0.38), opacity=0.6)


def _uneven(scene: Scene, loop: Floats) -> Floats:
    points = curves.resampled(loop, FACET_STEP)
    kept = scene.chances("facets", len(points)) < FACETS_KEPT
    kept[::3] = True
    return points[kept] if kept.sum() >= 6 else points


def _face(scene: Scene, points: Floats, share: Floats) -> Face:
    outward = curves.outward(curves.smoothed(points, 1.3))
    southward = outward[:, 1]
    depth = np.interp(southward, (-1, 0, 1), (NORTH_DEPTH, SIDE_DEPTH, SOUTH_DEPTH)) * share
    chances = scene.chances("faces", len(points), 5) - 0.5
    depth *= 1 + 0.9 * curves.smoothed(chances[:, 0], 2)
    spur = chances[:, 1]  # buttresses stand out, and gullies cut in, all the way down
    fall = outward + np.outer(np.clip(southward + 0.6, 0, 1), (0, 0.7))
    fall /= np.hypot(*fall.T)[:, None]
    lip = points + outward * (depth * (0.22 * spur - 0.52))[:, None]

    def down(part: Floats) -> Floats:
        return np.asarray(lip + fall * (depth * part)[:, None])

    brow = down(0.3 + 0.3 * chances[:, 2])
    ledge = down(0.66 + 0.25 * chances[:, 3] + 0.1 * spur)
    foot = down(1.04 + 0.2 * chances[:, 4] + 0.25 * spur)
    return Face((lip, brow, ledge, foot), outward)


def _rock_face(brush: Brush, scene: Scene, face: Face, standing: Bools) -> None:
    runs = list(curves.stretches(standing))
    if not runs:
        return
    lip, brow, ledge, foot = face.lines
    here = np.concatenate([run[:-1] for run in runs])
    ahead = np.concatenate([run[1:] for run in runs])
    lips, brows, ledges, feet = (shape_of([line[run] for run in runs], closed=False) for line in face.lines)
    brush.streak(feet, brush.lit("scree", -0.25), 0.34, opacity=0.4)
    brush.streak(lips, brush.lit("rock_top", 0.2), 0.36, opacity=0.3)
    brush.streak(lips, brush.lit("rock_top", 0.65), 0.13, opacity=0.8)
    body = shape_of([np.vstack([foot[run], lip[run][::-1]]) for run in runs])
    brush.paint(body, WHITE if brush.inked else brush.lit("rock", -0.2))
    chances = scene.chances("facet light", len(here), len(TIER_LIGHTS)) - 0.5
    if brush.inked:
        _hachures(brush, face, here, ahead)
    else:
        for tier, light in enumerate(TIER_LIGHTS):
            _facets(brush, face.lines[tier], face.lines[tier + 1], here, ahead, light + 0.14 * chances[:, tier])
        fissures = np.stack([lip[here], brow[here], ledge[here], foot[here]], axis=1)
        brush.line(polygons(fissures[chances[:, 0] > 0.05], closed=False), "stone_edge", FINE * 1.2, 0.75)
        brush.streak(brows, brush.lit("rock_top", 0.2), FINE * 1.2, opacity=0.55, dash=(0.4, 0.25, 0.2, 0.5))
        brush.streak(ledges, "stone_edge", FINE, opacity=0.5, dash=(0.3, 0.4, 0.6, 0.2))
        brush.streak(feet, "stone_edge", FINE * 1.5, opacity=0.8)
    brush.paint(lips, stroke="outline", width=OUTLINE * (1.5 if brush.inked else 0.8))
    _talus(brush, scene, foot[here], face.outward[here])


def _facets(brush: Brush, top: Floats, bottom: Floats, here: Ints, ahead: Ints, light: Floats) -> None:
    edge = top[ahead] - top[here] + bottom[ahead] - bottom[here]
    facing = (edge[:, ::-1] * (1, -1)) @ curves.LIGHT / np.maximum(np.hypot(*edge.T), 1e-9)
    quads = np.stack([top[here], top[ahead], bottom[ahead], bottom[here]], axis=1)
    steps = np.rint(np.clip(light + 0.27 * facing, -0.62, 0.4) * SHADES)
    for step in sorted(set(steps.tolist())):
        brush.paint(polygons(quads[steps == step]), brush.lit("rock", step / SHADES), merged=True)


def _hachures(brush: Brush, face: Face, here: Ints, ahead: Ints) -> None:
    """Wedges that hang from the lip and point downhill, long and short by turns."""
    lip, _, ledge, foot = face.lines
    for start, tips in ((0.0, foot), (0.5, ledge)):
        left, right = (lip[here] + (lip[ahead] - lip[here]) * share for share in (start, start + 0.16))
        tip = tips[here] + (tips[ahead] - tips[here]) * start
        brush.paint(polygons(np.stack([left, right, tip], axis=1)), "outline", merged=True)


def _talus(brush: Brush, scene: Scene, foot: Floats, outward: Floats) -> None:
    scatter = scene.chances("talus", len(foot), 3)
    spots = foot + outward * 0.3 * scatter[:, :1] ** 2 + 0.1 * scatter[:, 1:] - 0.05
    for chosen, width in ((scatter[:, 1] < 0.4, 0.045), (scatter[:, 1] > 0.8, 0.09)):
        pebbles = shapes.dots(spots[chosen].tolist())
        brush.paint(pebbles, stroke="outline" if brush.inked else "stone_edge", width=width, round_ends=True)
        brush.paint(pebbles, stroke=WHITE if brush.inked else "rock_high", width=width - 1.6 * FINE, round_ends=True)
