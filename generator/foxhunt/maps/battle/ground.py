"""Bare ground: a wash of colour, a grain over it, and a litter of tufts, ripples or deck plates."""

import math
from collections.abc import Callable
from functools import cache

import numpy as np
from PIL import Image, ImageFilter

from foxhunt.chance import Stream
from foxhunt.draw import shapes
from foxhunt.draw.drawing import Placing
from foxhunt.draw.pictures import Picture
from foxhunt.draw.sizes import Rect
from foxhunt.maps.battle import fields
from foxhunt.maps.battle.brush import FINE, Brush, Ramp, banded, coloured
from foxhunt.maps.battle.figures import crack
from foxhunt.maps.battle.scene import Scene

WASH_PIXELS_PER_SPACE = 38
MOST_WASH_PIXELS = 2_500_000
WASH_QUALITY = 80
BAND_SOFTNESS = 0.3  # the share of each band of colour that blends into the next
GRAIN_SPACES = 3
GRAIN_PIXELS = 300
GRAIN_STRENGTH = 0.085
LITTER_VARIANTS = 6
LITTER_PER_SPACE = 2
INKED_LITTER_SHARE = 0.3
PLATE = 2  # spaces to a deck plate
# How much each look greens, or wears bare, the ground round it, and over how many spaces.
SURROUNDINGS = (
    (("woods",), 0.7, 0.55),
    (("water",), 0.45, 1.1),
    (("road", "trail", "pavement", "ramp", "pad"), -0.5, 0.55),
    (("rubble", "ridge", "boulders", "crater", "house", "shed", "building", "ruin", "hazard", "wreck"), -0.5, 0.6),
)
PALER_PER_LEVEL = 0.05


def paint(brush: Brush, scene: Scene) -> None:
    if not brush.inked:
        brush.picture(_wash(brush, scene), scene.box)
    if scene.indoors:
        _deck_plates(brush, scene)
    else:
        _litter(brush, scene)


def _wash(brush: Brush, scene: Scene) -> Picture:
    width, height = scene.grid.size
    density = min(WASH_PIXELS_PER_SPACE, math.sqrt(MOST_WASH_PIXELS / (width * height)))
    lushness = 0.42 + 0.5 * scene.fields.noise("lushness", wavelength=5, octaves=3)
    for looks, strength, reach in () if scene.indoors else SURROUNDINGS:
        if spaces := scene.spaces(*looks):
            lushness += strength * scene.fields.of(spaces, reach)
    lushness -= PALER_PER_LEVEL * np.array([cell.level for cell in scene.cells])[scene.fields.owners]
    # Fine noise is added at half the final size, which is quick, and makes the bands' edges ragged.
    size = round(width * density / 2), round(height * density / 2)
    frame = [(side + fields.MARGIN) * fields.PIXELS_PER_SPACE for side in (0, 0, width, height)]
    broad = fields.grey(lushness).resize(size, Image.Resampling.BILINEAR, (frame[0], frame[1], frame[2], frame[3]))
    ragged = fields.noise("ragged", np.linspace(0, width, size[0]), np.linspace(0, height, size[1]), 0.55, octaves=3)
    image = fields.grey(np.asarray(broad) / 255 + (0.06 if scene.indoors else 0.2) * ragged)
    image = image.resize((2 * size[0], 2 * size[1]), Image.Resampling.BILINEAR)
    return Picture.of(coloured(image, _bands(brush)), WASH_QUALITY)


def _bands(brush: Brush) -> Ramp:
    """From bare earth to undergrowth, in steps like those of a brush."""
    bare, usual, lush = (brush.colour(name) for name in ("ground_bare", "ground", "ground_lush"))
    stops = [
        bare,
        bare.mixed(usual, 0.3),
        bare.mixed(usual, 0.7),
        usual,
        usual.mixed(lush, 0.35),
        usual.mixed(lush, 0.7),
    ]
    stops += [lush, lush.mixed(brush.colour("undergrowth"), 0.25), lush.mixed(brush.colour("undergrowth"), 0.5)]
    return banded(stops, BAND_SOFTNESS)


def grain(brush: Brush, scene: Scene) -> None:
    """A fine speckle over every floor, which keeps a print at true size from looking soft."""
    if brush.inked:
        return
    tile = Brush(brush.palette, brush.setting)
    tile.picture(_speckle(), box := Rect(0, 0, GRAIN_SPACES, GRAIN_SPACES))
    across, down = (range(0, math.ceil(side), GRAIN_SPACES) for side in scene.grid.size)
    brush.stamp(tile.as_stamp(box), [Placing(x, y) for x in across for y in down])


@cache
def _speckle() -> Picture:
    raw = Image.frombytes("L", (GRAIN_PIXELS, GRAIN_PIXELS), Stream("battle map", "grain").raw(GRAIN_PIXELS**2))
    light = np.asarray(raw.filter(ImageFilter.BoxBlur(0.6))) / 127.5 - 1
    strength = np.rint(np.abs(light) * 8) / 8 * GRAIN_STRENGTH * 2.5  # few values, so that it deflates well
    colours = fields.grey((light > 0).astype(float))
    return Picture.of(Image.merge("RGBA", [colours, colours, colours, fields.grey(strength)]), quality=50)


def _litter(brush: Brush, scene: Scene) -> None:
    draw = LITTER.get(scene.setting, _grass)
    chances = scene.chances("litter", len(scene.cells), LITTER_PER_SPACE, 4)
    spaces = scene.spaces("open")
    points = (scene.centres[spaces, None] + chances[spaces, :, :2] - 0.5).reshape(-1, 2)
    sizes, kinds = chances[spaces, :, 2].ravel(), chances[spaces, :, 3].ravel() * LITTER_VARIANTS * 0.999
    shown = sizes > (1 - INKED_LITTER_SHARE if brush.inked else 0)
    for variant in range(LITTER_VARIANTS):
        stamp = brush.made(("litter", variant), draw, scene.dice("litter", variant), variant)
        chosen = shown & (kinds.astype(int) == variant)
        rows = np.column_stack([points[chosen], 0.7 + 0.55 * sizes[chosen]]).tolist()
        brush.stamp(stamp, [Placing(*row) for row in rows])


def _tuft(brush: Brush, dice: Stream, x: float, y: float, colour: str) -> None:
    blades = []
    for lean in (-2, -1, 0, 1, 2)[: dice.between(3, 5)]:
        height = dice.uniform(0.05, 0.11)
        blades.append(
            shapes.line([(x + lean * 0.012, y), (x + lean * 0.018, y - height / 2), (x + lean * 0.034, y - height)])
        )
    brush.line(shapes.joined(blades), colour, FINE, opacity=0.7)


def _specks(brush: Brush, dice: Stream, colour: str, count: int, radius: float) -> None:
    spots = [(dice.uniform(-0.16, 0.16), dice.uniform(-0.12, 0.12)) for _ in range(count)]
    if brush.inked:
        brush.paint(shapes.dots(spots), stroke="outline", width=radius, round_ends=True)
    else:
        brush.paint(shapes.dots(spots), stroke=colour, width=2 * radius, round_ends=True, opacity=0.7)


def _grass(brush: Brush, dice: Stream, variant: int) -> None:
    if variant == 0:
        _specks(brush, dice, "flower", 6, 0.014)
    elif variant == 1:
        _specks(brush, dice, "stone_edge", 3, 0.011)
    else:
        _tuft(brush, dice, 0, 0, "tuft")
        if variant > 3:
            _tuft(brush, dice, 0.15, 0.07, "tuft")


def _drifts(brush: Brush, dice: Stream, variant: int) -> None:
    """Ripples that the wind has left in sand or snow, and now and then a dry tuft."""
    if variant == 0:
        _tuft(brush, dice, 0, 0, "flower")
    elif variant < 3:
        _specks(brush, dice, "tuft", 4, 0.01)
    else:
        waves = []
        for row in range(dice.between(1, 3)):
            x, y, length = dice.uniform(-0.35, -0.15), 0.085 * row, dice.uniform(0.3, 0.6)
            handles = (x + length / 3, y - 0.11), (x + 2 * length / 3, y + 0.01)
            waves.append(shapes.curves((x, y), [(*handles, (x + length, y - 0.11))]))
        with brush.moved(-0.008, -0.014):
            brush.streak(shapes.joined(waves), "paper", 0.022, opacity=0.4)
        brush.line(shapes.joined(waves), "tuft", FINE, opacity=0.45)


def _cinders(brush: Brush, dice: Stream, variant: int) -> None:
    if variant < 3:
        _specks(brush, dice, "flower" if variant == 0 else "tuft", 4, 0.012)
    else:
        seam = crack(dice)
        brush.line(seam, "tuft", FINE * 2.5 if variant == 3 else FINE, opacity=0.55)
        if variant == 3:
            brush.streak(seam, "hazard", FINE, opacity=0.9)


def _pocks(brush: Brush, dice: Stream, variant: int) -> None:
    if variant < 4:
        _specks(brush, dice, "flower" if variant == 0 else "tuft", 5, 0.009)
        return
    radius = dice.uniform(0.04, 0.1)
    brush.streak(shapes.circle(0.008, 0.01, radius), "flower", 0.02, opacity=0.6)
    brush.tone(shapes.circle(0, 0, radius), "tuft", opacity=0.22)
    brush.line(shapes.circle(0, 0, radius), "tuft", FINE * 0.8, opacity=0.4)


LITTER: dict[str, Callable[[Brush, Stream, int], None]] = {
    "desert": _drifts,
    "snow": _drifts,
    "volcanic": _cinders,
    "lunar": _pocks,
}


def _deck_plates(brush: Brush, scene: Scene) -> None:
    across, down = (range(0, math.ceil(side), PLATE) for side in scene.grid.size)
    plates = [(x, y) for x in across for y in down]
    kinds = (scene.chances("plates", len(plates)) * LITTER_VARIANTS * 0.999).astype(int)
    for variant in range(LITTER_VARIANTS):
        stamp = brush.made(("plate", variant), _plate, variant)
        brush.stamp(stamp, [Placing(*plate) for plate, kind in zip(plates, kinds, strict=True) if kind == variant])


def _plate(brush: Brush, variant: int) -> None:
    box = Rect(0, 0, PLATE, PLATE).inset(0.02)
    brush.tone(shapes.rect(box), "paper" if variant % 2 else "shadow", opacity=0.025 * (variant // 2 + 1))
    brush.streak(shapes.rect(box.inset(0.03)), "paper", FINE * 1.5, opacity=0.16)
    brush.streak(shapes.rect(box), "shadow", FINE * 2.5, opacity=0.2)
    if variant in (2, 5):
        with brush.clipped(shapes.rect(box.inset(0.2))):
            brush.streak(shapes.hatching(box, 45, 0.1), "paper", 0.022, opacity=0.13, dash=(0.07, 0.07))
    rivets = [(x, y) for x in (0.12, PLATE - 0.12) for y in (0.12, PLATE / 2, PLATE - 0.12)]
    brush.paint(shapes.dots(rivets), stroke="outline" if brush.inked else "tuft", width=0.028, round_ends=True)
    if variant == 0:
        slots = [shapes.segment(0.6 + 0.08 * n, 0.85, 0.6 + 0.08 * n, 1.15) for n in range(11)]
        brush.line(shapes.joined(slots), "tuft", 0.035, opacity=0.4)
