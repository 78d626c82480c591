"""A world's relief as a chart shows it: shaded and tinted land, and a sea that darkens by steps."""

import math
from collections.abc import Sequence
from functools import cached_property

import contourpy
import numpy as np
from PIL import Image, ImageChops

from foxhunt.draw import shapes
from foxhunt.draw.colour import BLACK, WHITE, Colour
from foxhunt.draw.pictures import Picture
from foxhunt.draw.shapes import Shape
from foxhunt.geometry.arrays import Floats
from foxhunt.geometry.runs import as_runs
from foxhunt.maps.chart.view import View
from foxhunt.maps.dots import Dots
from foxhunt.typeset.theme import Theme
from foxhunt.worlds.world import LEVEL_GROUND, Relief

LAND_TINTS = ("land", "hills", "highlands", "summits")  # from sea level up to the top of the scale
SCALE_TOPS = (600, 900, 1500, 2400, 3000, 4500, 6000)  # in metres
DEPTH_SCALES = ((20, 50, 100), (50, 100, 200), (100, 200, 1000), (200, 1000, 2000), (200, 2000, 4000))
SEARCHED_SEA_STRENGTH = 0.6  # of its depth tints, so that it stays paler than the sea outside the zone
NEARLY_ALL = 0.98  # of the ground: a scale need not reach one stray summit or trench
SAMPLE_STRIDE = 3

# How many points of paper the smallest detail may cover. Each part of the relief fades out between its two figures.
SHADE_FADES = (6, 22)
TINT_FADES = (25, 60)
FAINTEST = 0.2
LINES_UP_TO = 25

# Mountain symbols, in points. They stand between the dots, where the ground rises by a large share of the scale.
LEAST_MOUNTAIN_PITCH = 10
MOUNTAIN_RISES = (0.19, 0.5)
MOUNTAIN_SIZES = (2.6, 5)

PIXELS_PER_POINT = 1.2
MOST_PIXELS = 2_000_000
JPEG_QUALITY = 80

# Shade is a grey level: 0 is full light, LEVEL_GROUND is level ground, and 255 is the theme's shade colour.
SLOPE_SHADE = 1500  # for a slope of 1 in 1, at 1 km to the sample
SLOPE_GROWTH = 0.55  # wider samples level the slopes, so their shade grows by this power of the width
MOST_SHADE = 120
MOST_SHADE_WITH_TEXTURE = 48  # leaves room for the texture on the steepest slopes
NEUTRAL = Colour(0.5, 0.5, 0.5)  # changes nothing under hard light


def _fading(points: float, fades: tuple[float, float]) -> float:
    """1 up to the first figure, falling to 0 at the second, or as soon as it would hardly show."""
    strength = float(np.interp(points, fades, (1, 0)))
    return strength if strength >= FAINTEST else 0


def _top_of(values: Floats) -> float:
    return float(np.sort(values)[int(len(values) * NEARLY_ALL)]) if len(values) else 0.0


class ShownRelief:
    """One view's relief. Where the view is too close for it, the shade gives way first, and then the tints."""

    def __init__(self, relief: Relief, view: View, dots: Dots, theme: Theme, sea_is_searched: bool) -> None:
        self.depth_strength = SEARCHED_SEA_STRENGTH if sea_is_searched else 1
        self.relief = relief
        self.view = view
        self.dots = dots
        self.theme = theme
        detail_points = relief.detail_km * view.points_per_km
        self.shade_strength = _fading(detail_points, SHADE_FADES)
        self.tint_strength = _fading(detail_points, TINT_FADES)
        self.has_lines = detail_points <= LINES_UP_TO

        sample = relief.metres[::SAMPLE_STRIDE, ::SAMPLE_STRIDE]
        highest = _top_of(sample[sample > 0])
        self.top = next((top for top in SCALE_TOPS if top >= highest), SCALE_TOPS[-1])
        self.depths = _depth_scale(_top_of(-sample[sample < 0])) if self.has_lines else []

    @property
    def land_colours(self) -> list[Colour]:
        lowest = self.theme.colours["land"]
        return [lowest.mixed(self.theme.colours[tint], self.tint_strength) for tint in LAND_TINTS]

    @property
    def sea_colours(self) -> list[Colour]:
        """The colour of the sea beyond each of the depths."""
        shallow, deep = self.theme.colours["sea"], self.theme.colours["deep_sea"]
        steps = len(DEPTH_SCALES[0])
        return [shallow.mixed(deep, self.depth_strength * step / steps) for step in range(1, len(self.depths) + 1)]

    @cached_property
    def land(self) -> Picture:
        """The tints and the shade, to fill the view's frame."""
        frame = self.view.frame
        density = min(PIXELS_PER_POINT, (MOST_PIXELS / frame.width / frame.height) ** 0.5)
        size = (round(frame.width * density), round(frame.height * density))
        levels = _grey(self.relief.metres * (255 / self.top)).resize(size, Image.Resampling.BILINEAR)
        shade = self._shade().resize(size, Image.Resampling.BICUBIC)
        tints = _coloured(levels, self.land_colours)
        darkest = BLACK.mixed(self.theme.colours["relief_shade"], 0.5)  # hard light doubles it
        ramp = [NEUTRAL.mixed(end, self.shade_strength) for end in (WHITE, NEUTRAL, darkest)]
        return Picture.of(ImageChops.hard_light(tints, _coloured(shade, ramp)), JPEG_QUALITY)

    def _shade(self) -> Image.Image:
        """Slopes that face away from a light at the top left."""
        ground = np.maximum(self.relief.metres, 0)
        sample_km = self.view.frame.width / self.view.points_per_km / ground.shape[1]
        down, across = np.gradient(ground, 1000 * sample_km)
        shade = (down + across) * (-SLOPE_SHADE * sample_km**SLOPE_GROWTH)
        texture = self.relief.texture
        most = MOST_SHADE_WITH_TEXTURE if texture else MOST_SHADE
        shade = most * np.tanh(shade / MOST_SHADE)
        if not texture:
            return _grey(LEVEL_GROUND + shade)
        broad = Image.fromarray(shade.astype(np.float32)).resize(texture.size, Image.Resampling.BILINEAR)
        return _grey(np.asarray(broad) + 2 * LEVEL_GROUND - np.asarray(texture, np.float32))

    @cached_property
    def deeps(self) -> list[Shape]:
        """The outline of the sea beyond each of the depths."""
        if not self.depths:
            return []
        west, south, east, north = self.view.window
        rows, columns = self.relief.metres.shape
        # More samples on each side carry every line out of the frame, and close it there.
        closed = np.pad(_smoothed(np.pad(-self.relief.metres, 2, mode="edge")), 1)
        sample_size = ((east - west) / columns, (south - north) / rows)
        found = []
        for rings in _contours(closed).multi_lines(self.depths):
            runs = as_runs(rings)  # type: ignore[arg-type]
            on_plane = (runs.points - 1.5) * sample_size + (west, north)
            found.append(self.view.shape(runs._replace(points=on_plane), closed=True))
        return found

    @cached_property
    def mountains(self) -> Shape:
        """Symbols on rugged ground, for a theme that has no tints."""
        if not self.has_lines:
            return shapes.NOTHING
        frame, dots = self.view.frame, self.dots
        pitch = dots.pitch * math.ceil(LEAST_MOUNTAIN_PITCH / dots.pitch)
        rows, columns = self.relief.metres.shape
        samples = max(1, round(pitch * columns / frame.width))
        symbols = []
        for y in np.arange(dots.corners.top + dots.pitch / 2, dots.corners.bottom, pitch).tolist():
            for x in np.arange(dots.corners.left + dots.pitch / 2, dots.corners.right, pitch).tolist():
                top = max(0, int((y - frame.top) / frame.height * rows) - samples // 2)
                left = max(0, int((x - frame.left) / frame.width * columns) - samples // 2)
                ground = self.relief.metres[top : top + samples + 1, left : left + samples + 1]
                rise = (ground.max() - max(0, ground.min())) / self.top
                if rise > MOUNTAIN_RISES[0]:
                    symbols.append(mountain(x, y, float(np.interp(rise, MOUNTAIN_RISES, MOUNTAIN_SIZES))))
        return shapes.joined(symbols)


def mountain(x: float, y: float, size: float) -> Shape:
    """A peak, and a lower one behind its right shoulder."""
    outline = ((-1, 0.45), (-0.2, -0.65), (0.6, 0.45))
    shoulder = ((0.25, -0.03), (0.5, -0.3), (1.05, 0.45))
    lines = ([(x + across * size, y + down * size) for across, down in line] for line in (outline, shoulder))
    return shapes.joined(map(shapes.line, lines))


def _contours(grid: Floats) -> contourpy.ContourGenerator:
    """`contourpy.contour_generator` would load numpy's masked arrays, which takes longer than the tracing."""
    rows, columns = grid.shape
    x, y = np.meshgrid(np.arange(columns, dtype=float), np.arange(rows, dtype=float))
    return contourpy.SerialContourGenerator(
        x,
        y,
        grid.astype(float),
        None,  # type: ignore[arg-type]
        corner_mask=False,
        line_type=contourpy.LineType.Separate,
        fill_type=contourpy.FillType.OuterOffset,
        quad_as_tri=False,
        z_interp=contourpy.ZInterp.Linear,
    )


def _smoothed(grid: Floats) -> Floats:
    """The mean of each three by three, which loses a sample on each side."""
    rows = grid[:-2] + grid[1:-1] + grid[2:]
    return np.asarray((rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:]) / 9)


def _depth_scale(deepest: float) -> list[int]:
    """The deepest scale that this sea reaches the end of, or else as much as it reaches of the shallowest."""
    reached = [scale for scale in DEPTH_SCALES if scale[-1] < deepest]
    return list(reached[-1]) if reached else [depth for depth in DEPTH_SCALES[0] if depth < deepest]


def _grey(values: Floats) -> Image.Image:
    return Image.fromarray(values.clip(0, 255).astype(np.uint8))


def _coloured(grey: Image.Image, ramp: Sequence[Colour]) -> Image.Image:
    """Black becomes the ramp's first colour, and white its last."""
    stops = np.linspace(0, 255, len(ramp))
    channels = [np.interp(range(256), stops, channel) * 255 for channel in zip(*ramp, strict=True)]
    grey.putpalette(np.column_stack(channels).round().astype(np.uint8).tobytes())
    return grey.convert("RGB")
