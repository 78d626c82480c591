import cartopy.crs
import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

import oracles
from foxhunt.errors import InputError
from foxhunt.geometry import coordinates
from foxhunt.geometry.globe import Globe
from foxhunt.geometry.grids import Grid

KINDS = st.sampled_from(["hex", "hex-flat", "square"])


@given(KINDS, st.integers(2, 30), st.integers(2, 30), st.data())
def test_grid_distances_equal_a_breadth_first_walk(kind, columns, rows, data):
    grid = Grid(kind, columns, rows)
    origin = data.draw(st.sampled_from(grid.spaces))
    cells = [oracles.cell_of(name) for name in grid.names]
    assert dict(zip(cells, grid.distances(origin), strict=True)) == oracles.walk(kind, [cells[origin]], set(cells))
    assert grid.find(grid.names[origin].lower()) == origin


@given(KINDS, st.sets(st.integers(0, 63), min_size=1))
def test_outlines_enclose_exactly_their_spaces(kind, spaces):
    grid = Grid(kind, 8, 8)
    loops = [shapely.Polygon(loop) for loop in grid.outlines(spaces)]
    assert {s for s in grid.spaces if shapely.contains_xy(loops, *grid.centres[s]).sum() % 2} == spaces


@pytest.mark.parametrize("centre", [(-119.3, 37.2), (179.5, -17.0), (0.0, 90.0), (20.0, -85.0)])
def test_the_plane_is_the_azimuthal_equidistant_projection(centre):
    globe, points = Globe(np.array(centre)), np.random.default_rng(1).uniform(-3000, 3000, (50, 2))
    positions = globe.from_plane(points)
    projected = cartopy.crs.AzimuthalEquidistant(*centre).transform_points(cartopy.crs.Geodetic(), *positions.T)
    assert np.allclose(projected[:, :2] / 1000, points, atol=1e-4)
    boxes = shapely.box(*np.array(globe.boxes_over((-3000, -3000, 3000, 3000))).T)
    assert shapely.intersects_xy(shapely.union_all(boxes), positions).all()


@pytest.mark.parametrize(
    "text",
    [
        "36.6N 118.1W",
        "36.6, -118.1",
        "(36.6,−118.1)",
        "N36.6 W118.1",
        "118.1w 36.6n",
        "36.6° N, 118.1° W",
        "36°36'N 118°6'W",
        "36°36′00″N 118°06′00″W",
        "N 36 36.0 W 118 06.0",
        "36°36' -118°06'",
        "36,6; -118,1",
        "36,6N 118.1W",
        "36.6N - 118.1W",
    ],
)
def test_coordinates_as_people_paste_them(text):
    assert coordinates.parse(text) == pytest.approx((-118.1, 36.6))


@pytest.mark.parametrize(
    "text",
    [
        "-118.1, 36.6",
        "36N 118N",
        "36°61'N 118W",
        "-36N 118W",
        "1 2 3 4",
        "10, 190",
        "36.6, - 118.1",
        "36.35.12N 118W",
        "N51.5 W.12",
        "36°30'.5 N 118°W",
    ],
)
def test_doubtful_coordinates_are_refused(text):
    with pytest.raises(InputError):
        coordinates.parse(text)


def test_names_are_not_coordinates():
    assert [coordinates.parse(name) for name in ("Wes", "N12", "Area 51")] == [None] * 3


@pytest.mark.parametrize(
    ("text", "lon_lat"), [("51.5, -.12", (-0.12, 51.5)), ("-.5, 36.8", (36.8, -0.5)), ("51,5N 0W", (0, 51.5))]
)
def test_coordinates_with_no_leading_zero_or_one_decimal_comma(text, lon_lat):
    assert coordinates.parse(text) == pytest.approx(lon_lat)
