"""What time and traffic leave on paving: stains, cracks, drains, and drifts of snow or sand."""

from collections.abc import Callable, Sequence

from foxhunt.chance import Stream
from foxhunt.draw import shapes
from foxhunt.draw.colour import WHITE
from foxhunt.draw.drawing import Placing
from foxhunt.draw.sizes import Rect
from foxhunt.maps.battle.brush import FINE, Brush
from foxhunt.maps.battle.figures import crack, lump
from foxhunt.maps.battle.scene import Scene

STAINS = ((0.12, 0.035), (0.3, 0.045))  # how rare, and how dark
DRIFT_OPACITY = {"snow": 0.92, "desert": 0.55, "lunar": 0.4, "volcanic": 0.4}
DRIFT_FROM = 0.42
MARKED_SHARE = 0.3  # of spaces
MARK_STRAY = 0.4
Decal = Callable[[Brush, Stream], None]


def weather(brush: Brush, scene: Scene, look: str) -> None:
    """Wear on the spaces of one look. The caller clips it to their paving."""
    decals = INDOOR_DECALS if scene.indoors else DECALS[look]
    _scatter(brush, scene, scene.spaces(look), decals)
    for level, opacity in () if brush.inked else STAINS:
        brush.tone(scene.stains(level), "shadow", opacity)
    if scene.setting in DRIFT_OPACITY and not brush.inked:
        _drifts(brush, scene, look)


def _scatter(brush: Brush, scene: Scene, spaces: Sequence[int], decals: Sequence[Decal]) -> None:
    chances = scene.chances("wear", len(scene.cells), 4)
    for number, draw in enumerate(decals):
        placings = []
        for space in spaces:
            pick, across, down, turn = chances[space]
            if int(pick / MARKED_SHARE * len(decals)) == number:
                x, y = scene.grid.centres[space]
                x += MARK_STRAY * (across - 0.5)
                y += MARK_STRAY * (down - 0.3)
                placings.append(Placing(x, y, degrees=90 * int(4 * turn)))
        brush.stamp(brush.made((draw, number), draw, scene.dice("decal", number)), placings)


def _drifts(brush: Brush, scene: Scene, look: str) -> None:
    """It gathers along the edges, and round whatever stands on the paving."""
    swept = scene.spaces(look, "road", "pavement", "pad", "water", "vehicle", "rails")
    depth = (1 - scene.fields.of(swept, 0.5)) * (1 + 3 * scene.fields.roughness)
    depth += 0.35 * scene.fields.noise("drifts", wavelength=3, octaves=2)
    level, opacity = DRIFT_FROM + (0.1 if look == "road" else 0), DRIFT_OPACITY[scene.setting]
    brush.tone(scene.fields.outline(depth, level - 0.12), "ground", opacity / 3)
    brush.tone(scene.fields.outline(depth, level), "ground", opacity)


def _crack(brush: Brush, dice: Stream) -> None:
    with brush.moved(0, 0, 1.3, dice.between(0, 90)):
        brush.line(crack(dice), opacity=0.3, width=FINE * 0.8)


def _oil(brush: Brush, dice: Stream) -> None:
    for x, y, radius in ((0, 0, 0.26), (0.03, 0.02, 0.15), (0.3, 0.17, 0.06)):
        brush.tone(shapes.rounded(lump(dice, x, y, radius, 9, 0.35)), "shadow", opacity=0.08)


def _patch(brush: Brush, dice: Stream) -> None:
    mend = shapes.rect(Rect.around(0, 0, dice.uniform(0.5, 0.8), dice.uniform(0.3, 0.45)))
    brush.tone(mend, "shadow", opacity=0.09)
    brush.streak(mend, "shadow", FINE, opacity=0.2)


def _manhole(brush: Brush, dice: Stream) -> None:
    lid = shapes.circle(0, 0, 0.12)
    brush.tone(lid, "roof_lines", opacity=0.45)
    brush.line(lid + shapes.circle(0, 0, 0.07) + shapes.segment(-0.07, 0, 0.07, 0), width=FINE * 0.8, opacity=0.5)


def _drain(brush: Brush, dice: Stream) -> None:
    brush.line(shapes.rect(Rect.around(0, 0, 0.4, 0.2)), width=FINE * 0.8, opacity=0.45)
    brush.paint(shapes.segment(-0.165, 0, 0.18, 0), stroke="outline", width=0.14, dash=(0.02, 0.03), opacity=0.45)


def _tyre_marks(brush: Brush, dice: Stream) -> None:
    for y in (-0.16, 0.16):
        skid = shapes.curves((-0.8, y + 0.2), [((-0.3, y - 0.05), (0.3, y - 0.1), (0.8, y))])
        brush.streak(skid, "shadow", 0.07, opacity=0.07)


def _weeds(brush: Brush, dice: Stream) -> None:
    _crack(brush, dice)
    tufts = shapes.joined(shapes.star(x, y, 0.05, 6, 0.4) for x, y in lump(dice, 0, 0, 0.1, 3, 0.6))
    brush.tone(tufts, "tuft", opacity=0.6)


def _hatch(brush: Brush, dice: Stream) -> None:
    box = Rect.around(0, 0, 0.42, 0.42)
    brush.tone(shapes.rect(box), WHITE, opacity=0.2)
    brush.line(shapes.rect(box) + shapes.rect(box.inset(0.05)) + shapes.segment(0.08, -0.06, 0.08, 0.06), opacity=0.35)


DECALS: dict[str, tuple[Decal, ...]] = {
    "road": (_crack, _crack, _crack, _patch, _oil, _manhole, _crack),
    "pavement": (_crack, _weeds, _weeds, _oil, _oil, _tyre_marks, _manhole, _drain, _patch),
}
INDOOR_DECALS = (_hatch, _drain, _oil, _tyre_marks, _oil)
