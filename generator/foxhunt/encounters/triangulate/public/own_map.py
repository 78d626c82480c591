"""The grid of a battle map, and how the GM's own picture lies under it."""

import base64
import math
from dataclasses import replace
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from foxhunt import limits
from foxhunt.draw.backdrop import Backdrop
from foxhunt.draw.sizes import Rect
from foxhunt.encounters.triangulate.public import terrain
from foxhunt.encounters.triangulate.public.briefing import OwnMap
from foxhunt.encounters.triangulate.scenario import SMALLEST_SIDE, Map, OwnPicture, Triangulate
from foxhunt.errors import mistake, under
from foxhunt.files import Files
from foxhunt.geometry.grids import ROW_PITCH, Grid

VTT_SUFFIXES = (".dd2vtt", ".uvtt", ".df2vtt")
MOST_STRETCH = 1.2  # some tools draw hexes in a square box, which stretches them by 15%
NEARLY_WHOLE = 0.05  # a space that the picture's edge cuts by less than this counts as whole


class _Pair(BaseModel):
    model_config = ConfigDict(defer_build=True, allow_inf_nan=False)
    x: float = Field(ge=-1e6, le=1e6)
    y: float = Field(ge=-1e6, le=1e6)


class _Resolution(BaseModel):
    model_config = ConfigDict(defer_build=True)
    map_origin: _Pair
    map_size: _Pair


class _UniversalVtt(BaseModel):
    """Its picture shows `map_size` squares, starting from `map_origin`."""

    model_config = ConfigDict(defer_build=True)
    resolution: _Resolution
    image: str


class GridAndPicture(NamedTuple):
    grid: Grid
    picture: OwnMap | None


def board_of(scenario: Triangulate, files: Files) -> GridAndPicture:
    settings, picture = scenario.map, scenario.terrain.picture
    if settings.shift == "odd" and settings.grid == "square":
        raise mistake("only hexes are shifted", "remove `shift`.", "map", "shift")
    grid = Grid(settings.grid, settings.columns, settings.rows, odd_shifted=settings.shift == "odd")
    if scenario.terrain.drawing:
        with under("terrain"):
            rows = terrain.read_drawing(scenario.terrain)
        with under("terrain", "drawing"):
            grid = _sized(grid, len(rows[0]) if rows else 0, len(rows), settings, "the drawing")
    if not picture:
        return GridAndPicture(grid, None)
    size_is_set = bool(scenario.terrain.drawing or settings.model_fields_set & {"columns", "rows"})
    with under("terrain", "picture"):
        if picture.file.lower().endswith(VTT_SUFFIXES):
            board = _from_vtt(picture, settings, files)
            if scenario.terrain.drawing and (grid.columns, grid.rows) != (board.grid.columns, board.grid.rows):
                raise mistake("the drawing is not the size of this file's grid", "make them agree.")
            return board
        return _aligned(Backdrop.read(files.read(picture.file)), picture, grid, size_is_set)


def _sized(grid: Grid, columns: int, rows: int, settings: Map | None, what: str) -> Grid:
    """A grid whose size comes from a drawing or a picture, and must agree with any that `map` gives."""
    cause = f"{what} has {columns} columns and {rows} rows"
    if not all(SMALLEST_SIDE <= count <= limits.SPACES_PER_SIDE for count in (columns, rows)):
        advice = ", one row a line after `drawing: |`" if what == "the drawing" else ""
        raise mistake(cause, f"give it {SMALLEST_SIDE} to {limits.SPACES_PER_SIDE} of each{advice}.")
    given = settings.model_dump(include={"columns", "rows"}, exclude_unset=True) if settings else {}
    if given.get("columns", columns) != columns or given.get("rows", rows) != rows:
        raise mistake(f"{cause}, which is not the size in `map`", "make them agree, or leave the size out of `map`.")
    return replace(grid, columns=columns, rows=rows)


def _from_vtt(picture: OwnPicture, settings: Map, files: Files) -> GridAndPicture:
    if picture.border or picture.pixels_per_space:
        raise mistake("a Universal VTT file says where its own grid is", "remove `border` and `pixels_per_space`.")
    if "grid" in settings.model_fields_set and settings.grid != "square":
        fix = "write `grid: square` under `map`, or export the map as a PNG to lay hexes over it."
        raise mistake("a Universal VTT file has a square grid", fix)
    try:
        file = _UniversalVtt.model_validate_json(files.text(picture.file, limits.FILE_BYTES))
        image = base64.b64decode(file.image.rpartition(",")[2])
    except (ValidationError, ValueError):
        cause = f"{files.label(picture.file)} is not a Universal VTT file with a picture and a grid"
        raise mistake(cause, "export it again from your map maker.") from None
    origin, size = file.resolution.map_origin, file.resolution.map_size
    before_x, before_y = -origin.x % 1, -origin.y % 1  # the part squares at the left and the top
    columns, rows = (math.floor(room + NEARLY_WHOLE) for room in (size.x - before_x, size.y - before_y))
    grid = _sized(Grid("square", columns, rows), columns, rows, settings, "this file's grid")
    return GridAndPicture(
        grid, OwnMap(Backdrop.read(image), Rect(-before_x, -before_y, size.x - before_x, size.y - before_y))
    )


def _aligned(backdrop: Backdrop, picture: OwnPicture, grid: Grid, size_is_set: bool) -> GridAndPicture:
    width, height = backdrop.original_size
    if not picture.border and not picture.pixels_per_space:
        # It keeps its shape and covers the grid; what overhangs is cut off.
        across = max(grid.size[0], grid.size[1] / backdrop.aspect)
        box = Rect.around(grid.size[0] / 2, grid.size[1] / 2, across, across * backdrop.aspect)
        return GridAndPicture(grid, OwnMap(backdrop, box))
    left, top, right, bottom = picture.borders
    inner_width, inner_height = width - left - right, height - top - bottom
    if min(inner_width, inner_height) <= 0:
        raise mistake(f"the border leaves nothing of a picture of {width} by {height} pixels", "reduce it.", "border")
    if picture.pixels_per_space:
        per_x = per_y = picture.pixels_per_space
        if not size_is_set:
            grid = _filling(grid, inner_width / per_x, inner_height / per_y)
    else:
        per_x, per_y = inner_width / grid.size[0], inner_height / grid.size[1]
        if max(per_x / per_y, per_y / per_x) > MOST_STRETCH:
            cause = (
                f"inside its border the picture is {inner_width:g} by {inner_height:g} pixels, "
                f"which is not the shape of a {grid.columns} x {grid.rows} {grid.kind} grid"
            )
            raise mistake(cause, "give its grid, columns and rows under `map`, or add `pixels_per_space`.", "border")
    box = Rect(-left / per_x, -top / per_y, (width - left) / per_x, (height - top) / per_y)
    return GridAndPicture(grid, OwnMap(backdrop, box))


def _filling(grid: Grid, width: float, height: float) -> Grid:
    """The largest grid that fits in a box, which is measured in spaces."""
    if grid.kind == "hex":
        width, height = width - 1 / 2, height / ROW_PITCH - 1 / 3
    elif grid.kind == "hex-flat":
        width, height = width / ROW_PITCH - 1 / 3, height - 1 / 2
    return _sized(grid, math.floor(width + NEARLY_WHOLE), math.floor(height + NEARLY_WHOLE), None, "the picture")
