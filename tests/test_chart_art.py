"""What Homing's maps and graphs look like in print: pages are rendered, and known places are looked up in the pixels.

A place is found on a page from the dots in answers.json and the names on the map's edges, and by no product code.
"""

from functools import cache

import numpy as np
import pypdfium2
import pytest
import yaml
from geographiclib.geodesic import Geodesic
from PIL import Image, ImageColor

import oracles
from foxhunt import api
from reading import HOMING, ROOT

PIXELS_PER_POINT = 2.5
THEMES = ["default", "ink-saver"]
PLAYERS_MAPS = ["map", "ring-map", "clues", "poster"]
ALL_MAPS = [*PLAYERS_MAPS, "key"]

# Places are (lat, lon).
SAN_DIEGO = (32.716, -117.165)
FRESNO = (36.748, -119.772)
PACIFIC = (34.0, -122.6)
SIERRA = (37.0, -118.7)
CENTRAL_VALLEY = (36.2, -119.8)
MOJAVE = (35.4, -116.6)
CENTRAL_NEVADA = (38.6, -116.4)
PYRAMID_LAKE = (40.05, -119.56)
NEVADA_LINE = (37.0, -117.2)  # on California's long diagonal border
OUTLINES = {
    "Point Conception": ("coast", (34.45, -120.47)),
    "Cape Mendocino": ("coast", (40.44, -124.41)),
    "the shore of the Salton Sea": ("coast", (33.35, -115.73)),
    "the border of Nevada and Oregon": ("border", (42.0, -118.6)),
    "the border of Arizona and Mexico": ("border", (32.42, -114.57)),
    "the edge of the zone": ("zone_edge", NEVADA_LINE),
}
DETAIL = {
    "Interstate 40 at Ludlow": ("road", (34.72, -116.16)),
    "Interstate 5 at Kettleman City": ("road", (35.99, -119.96)),
    "the Sacramento at Colusa": ("river", (39.21, -122.0)),
    "the Klamath at Orleans": ("river", (41.3, -123.54)),
}

SCENARIOS = {
    "california": HOMING
    | {"readings": [{"at": "Fresno", "band": "150-190"}], "clues": [{"station": "Fresno", "reliable": True}]},
    "coastal-waters": HOMING | {"zone": {"around": "San Diego", "radius": 200}},
    "invented": {"zone": {"invent": "tidewrack"}},
    "picture": {"zone": {"picture": "halves.png", "width": 300}},
}
ON_ANY_MAP = {"encounter": "homing", "seed": "sunday", "tables": 1, "poster": "a4"}
FLAT_CLUE = {"clues": [{"station": {"x": 250, "y": 100}}]}


def colours_of(theme):
    listed = yaml.safe_load((ROOT / "templates/themes" / f"{theme}.yaml").read_text())["colours"]
    return {name: ImageColor.getrgb(colour) for name, colour in listed.items()}


COLOURS = {theme: colours_of(theme) for theme in THEMES}


def rendered(page):
    """Without smoothing, even a hairline has exactly its own colour."""
    bitmap = page.render(scale=PIXELS_PER_POINT, no_smoothpath=True, no_smoothtext=True)
    return np.asarray(bitmap.to_pil().convert("RGB"))


def is_colour(pixels, colour):
    return (np.abs(pixels.astype(int) - colour) <= 1).all(axis=-1)


class Print:
    """A page in one theme.

    Every line of the ink-saver is black, so its page comes with a twin that has the same line work in the default's
    colours. A black pixel is a road if it is road-coloured in the twin.
    """

    def __init__(self, theme, page, twin=None):
        self.theme = theme
        self.pixels = rendered(page)
        self.twin = self.pixels if twin is None else rendered(twin)

    def where(self, colour, window=np.s_[:, :]):
        """Which pixels are painted with the theme's colour of this name."""
        as_printed = is_colour(self.pixels[window], COLOURS[self.theme][colour])
        return as_printed & is_colour(self.twin[window], COLOURS["default"][colour])


class Map(Print):
    def __init__(self, theme, page, twin, dealt):
        super().__init__(theme, page, twin)
        self.dealt = dealt
        dots = dealt["dots"]
        places = np.array([place_of(dot) for dot in dots])
        self.middle = places.mean(axis=0)
        self.spread = places.std(axis=0)
        self.fit, *_ = np.linalg.lstsq(self.terms(places), dots_on(page, dots), rcond=None)

    def terms(self, places):
        """A cubic in the two coordinates follows the projection to well within a point."""
        one, other = ((np.atleast_2d(places) - self.middle) / self.spread).T
        return np.column_stack([one**m * other**n for m in range(4) for n in range(4 - m)])

    def window(self, place, reach):
        """The pixels within `reach` points of a place."""
        x, y = (self.terms(place) @ self.fit)[0] * PIXELS_PER_POINT
        half = reach * PIXELS_PER_POINT
        return np.s_[round(y - half) : round(y + half), round(x - half) : round(x + half)]

    def share(self, colour, place, reach=6):
        return self.where(colour, self.window(place, reach)).mean()

    def shows(self, colour, place, reach=6):
        return self.share(colour, place, reach) > 0

    def bare(self, place):
        """The pixels around a place that are neither lines nor letters."""
        pixels = self.pixels[self.window(place, reach=10)].reshape(-1, 3).astype(float)
        colours, counts = np.unique(pixels, axis=0, return_counts=True)
        inks = {colour for name, colour in COLOURS["default"].items() if name not in ("land", "outside")}
        wanted = [tuple(colour) not in inks and colour.min() > 130 for colour in colours]
        return np.repeat(colours[wanted], counts[wanted], axis=0)

    def greys(self, place):
        return self.bare(place).mean(axis=1)

    def warmth(self, place):
        red, green, _ = self.bare(place).mean(axis=0)
        return red - green

    def ground(self, place, reach=6):
        """The commonest colour around a place."""
        colours, counts = np.unique(self.pixels[self.window(place, reach)].reshape(-1, 3), axis=0, return_counts=True)
        return tuple(colours[counts.argmax()].tolist())


def place_of(record):
    if "lat" in record:
        return record["lat"], record["lon"]
    return record["x_km"], record["y_km"]


def dots_on(page, dots):
    """Where each dot is, in points from the top left, going by the names along the map's top and left edges."""
    centres = {}
    for text in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT], textpage=page.get_textpage()):
        left, bottom, right, top = text.get_bounds()
        centre = ((left + right) / 2, page.get_height() - (top + bottom) / 2)
        centres.setdefault(text.extract().strip(), []).append(centre)

    def column_x(name):
        x, _ = min(centres[name], key=lambda centre: centre[1])
        return x

    first_x = column_x("A")
    pitch = (column_x("Y") - first_x) / 24
    _, first_y = min(centres["1"])
    return np.array([oracles.cell_of(dot["name"]) for dot in dots]) * pitch + (first_x, first_y)


def circle(centre, km):
    """Places at this true distance, every ten degrees round."""
    ends = [Geodesic.WGS84.Direct(*centre, bearing, km * 1000) for bearing in range(0, 360, 10)]
    return [(end["lat2"], end["lon2"]) for end in ends]


def share_showing(page, colour, places, reach):
    return np.mean([page.shows(colour, place, reach) for place in places])


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Holds the ink-saver's twin, and a picture that is red on the left and blue on the right."""
    path = tmp_path_factory.mktemp("art")
    black = [name for name, colour in COLOURS["ink-saver"].items() if colour == (0, 0, 0)]
    recoloured = {name: "#" + bytes(COLOURS["default"][name]).hex() for name in black}
    (path / "twin.yaml").write_text(yaml.safe_dump({"extends": "ink-saver", "colours": recoloured}))
    halves = Image.new("RGB", (300, 300), "red")
    halves.paste("blue", (150, 0, 300, 300))
    halves.save(path / "halves.png")
    return path


@pytest.fixture(scope="module")
def load(folder):
    def loaded(scenario, **settings):
        flat_clue = FLAT_CLUE if scenario in ("invented", "picture") else {}
        return api.loads(yaml.safe_dump(ON_ANY_MAP | flat_clue | SCENARIOS[scenario] | settings), folder / "game.yaml")

    return loaded


@pytest.fixture(scope="module")
def chart(folder, load):
    def page(scenario, section, theme):
        # On this paper a poster fits on one sheet, which follows the page on how to assemble it.
        paper, number = ("a3", 2) if section == "poster" else ("letter", 1)
        loaded = load(scenario, theme=theme, paper=paper)
        return pypdfium2.PdfDocument(api.page(loaded, section, number, output=folder))[0]

    @cache
    def dealt(scenario):
        return api.deal(load(scenario), output=folder)

    @cache
    def drawn(scenario, section, theme):
        twin = page(scenario, section, "twin.yaml") if theme == "ink-saver" else None
        return Map(theme, page(scenario, section, theme), twin, dealt(scenario))

    yield drawn
    drawn.cache_clear()


@pytest.mark.parametrize("section", ALL_MAPS)
def test_sea_land_lakes_and_the_zone_have_their_own_tints(chart, section):
    page = chart("california", section, "default")
    red, _, blue = page.ground(PACIFIC)
    assert blue > red + 10
    assert page.greys(CENTRAL_VALLEY).mean() > page.greys(CENTRAL_NEVADA).mean() + 12
    assert page.shows("shallows", PYRAMID_LAKE, reach=3)
    assert page.shows("zone_glow", NEVADA_LINE)


@pytest.mark.parametrize("section", PLAYERS_MAPS)
def test_mountains_are_shaded_and_tinted_and_the_sea_deepens(chart, section):
    page = chart("california", section, "default")
    assert page.greys(SIERRA).std() > 3 * page.greys(CENTRAL_VALLEY).std()
    assert page.warmth(SIERRA) > page.warmth(CENTRAL_VALLEY) + 8
    assert page.greys(SIERRA).mean() > 200, "pale enough for pencil"
    shelf, slope, ocean = (
        sum(page.ground(place, reach=2)) for place in ((37.65, -122.75), (33.0, -118.9), (32.6, -123.6))
    )
    assert shelf > slope > ocean


@pytest.mark.parametrize("section", ["map", "key"])
def test_sea_in_the_zone_is_paler_than_sea_outside_it(chart, section):
    page = chart("coastal-waters", section, "default")
    assert sum(page.ground((32.0, -118.0))) > sum(page.ground((31.1, -119.0))) + 35


def test_the_ink_saver_draws_mountains_and_depths_in_lines(chart):
    page = chart("california", "map", "ink-saver")
    assert page.share("peaks", SIERRA, reach=12) > 0.02 and not page.shows("peaks", CENTRAL_VALLEY, reach=8)
    assert page.shows("coast", (33.0, -121.0), reach=30)


@pytest.mark.parametrize("section", PLAYERS_MAPS)
def test_the_ink_saver_hatches_land_outside_the_zone_and_nothing_else(chart, section):
    page = chart("california", section, "ink-saver")
    assert page.share("ink", CENTRAL_NEVADA, reach=10) > 0.02
    assert not page.shows("ink", MOJAVE)
    assert not page.shows("ink", PACIFIC)


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("section", ALL_MAPS)
def test_lines_are_where_they_are_on_earth(chart, section, theme):
    page = chart("california", section, theme)
    expected = OUTLINES if section == "key" else OUTLINES | DETAIL
    assert [name for name, (colour, place) in expected.items() if not page.shows(colour, place)] == []
    at_sea = {colour for colour, _ in expected.values() if page.shows(colour, PACIFIC, reach=30)}
    assert at_sea <= ({"coast"} if theme == "ink-saver" else set())  # there, depths are dotted in the coast's colour


def test_every_sheet_of_a_tiled_poster_has_its_part_of_the_map(folder, load):
    loaded = load("california", poster="a3")
    for number in (2, 3, 4, 5):
        sheet = Print("default", pypdfium2.PdfDocument(api.page(loaded, "poster", number, output=folder))[0])
        every_other_pixel = np.s_[::2, ::2]
        assert len(np.unique(sheet.pixels[::9, ::9].reshape(-1, 3), axis=0)) > 300  # only relief has so many
        assert sheet.where("road", every_other_pixel).any()


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("section", ["map", "poster", "clues"])
def test_a_band_is_hatched_between_its_two_distances(chart, section, theme):
    page = chart("california", section, theme)
    near, far = 150, 190
    if section == "clues":
        (clue,) = page.dealt["clues"]
        near, far = clue["min_km"], clue["max_km"]
    assert share_showing(page, "band_1", circle(FRESNO, (near + far) / 2), reach=2.5) > 0.7
    for km in (near, far):  # hatching alone would miss many windows this small
        assert share_showing(page, "band_1", circle(FRESNO, km), reach=0.8) > 0.7
    for km in (near - 25, far + 25):
        assert share_showing(page, "band_1", circle(FRESNO, km), reach=2.5) < 0.15


@pytest.mark.parametrize("theme", THEMES)
def test_the_ring_map_has_rings_at_true_distances(chart, theme):
    page = chart("california", "ring-map", theme)

    def to_the_north(km):
        return [place for place in circle(SAN_DIEGO, km) if place[0] > SAN_DIEGO[0] and place[1] < -115]

    for km in (100, 200, 400):
        assert share_showing(page, "band_1", to_the_north(km), reach=2) > 0.7
        assert share_showing(page, "band_1", to_the_north(km + 50), reach=2) < 0.15


@pytest.mark.parametrize("theme", THEMES)
def test_the_key_rings_the_beacon_where_the_target_rises(chart, theme):
    page = chart("california", "key", theme)
    beacon = place_of(page.dealt["beacon"])
    assert share_showing(page, "accent", circle(beacon, 100), reach=3) > 0.6
    assert share_showing(page, "accent", circle(beacon, 125), reach=3) < 0.15


@pytest.mark.parametrize("theme", THEMES)
def test_the_ring_sheet_is_covered_in_rings(folder, load, theme):
    pdf = api.page(load("california", theme=theme), "ring-sheet", output=folder)
    pixels = rendered(pypdfium2.PdfDocument(pdf)[0])
    inked = is_colour(pixels[len(pixels) // 2], COLOURS[theme]["ink"])
    lines_crossed = np.count_nonzero(np.diff(inked)) // 2
    assert lines_crossed > 20


@pytest.mark.parametrize("section", ALL_MAPS)
def test_an_invented_continent_stands_in_a_sea_and_rises_inland(chart, section):
    page = chart("invented", section, "default")
    beacon = place_of(page.dealt["beacon"])
    red, _, blue = page.ground((30, 30))
    assert blue > red + 10
    red, _, blue = page.bare(beacon).mean(axis=0)
    assert red > blue
    if section != "key":
        whole_map = page.window((500, 590), reach=220)
        assert [layer for layer in ("river", "road", "coast") if page.where(layer, whole_map).mean() < 0.001] == []
        assert page.where("peaks", whole_map).any()
        warmths = [page.warmth((x, y)) for x in range(300, 800, 50) for y in range(300, 900, 50)]
        assert max(warmths) > 8


def test_the_ink_saver_draws_an_invented_continent_in_lines(chart):
    page = chart("invented", "map", "ink-saver")
    whole_map = page.window((500, 590), reach=220)
    assert [layer for layer in ("peaks", "river", "road", "coast") if page.where(layer, whole_map).mean() < 0.001] == []


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("section", ALL_MAPS)
def test_the_gms_picture_lies_under_the_dots(chart, section, theme):
    page = chart("picture", section, theme)
    red, _, blue = page.ground((130, 200))
    assert red > blue + 50
    red, _, blue = page.ground((170, 200))
    assert blue > red + 50


@pytest.mark.parametrize("theme", THEMES)
def test_the_playtest_graphs_its_games_and_the_odds(foxhunt, write, folder, theme):
    def first_page(name, theme):
        write((folder / "twin.yaml").read_text(), "twin.yaml")
        foxhunt("playtest", write(HOMING | {"theme": theme}, f"{name}.yaml"), "--games", "10", "-o", folder)
        return pypdfium2.PdfDocument(folder / name / "gm/playtest.pdf")[0]

    twin = first_page("twin-hunt", "twin.yaml") if theme == "ink-saver" else None
    page = Print(theme, first_page(f"{theme}-hunt", theme), twin)
    height, width, _ = page.pixels.shape

    # Solid bars are the only tall runs of their colour. A key's sample or a step of a curve is far shorter.
    upper_graph = np.s_[: height * 6 // 10, :]
    bar_heights = page.where("band_2", upper_graph).sum(axis=0)
    assert np.count_nonzero(bar_heights > 20 * PIXELS_PER_POINT) > 10 * PIXELS_PER_POINT

    # The best skill's curve is solid, and has a level stretch for each target. Their heights are the odds on 2D6.
    lower_graph = np.s_[height * 6 // 10 :, :]
    row_lengths = page.where("band_1", lower_graph).sum(axis=1)
    under_heading = row_lengths.argmax() + 10  # the heading's rule has the same colour
    level_rows = np.flatnonzero(row_lengths[under_heading:] > width / 20)
    levels = np.array([row for row in level_rows if row - 1 not in level_rows])
    ways_to_fail = np.array([0, 1, 3, 6, 10, 15, 21, 26, 30, 33, 35])  # of 36; the other curves cover the last level
    assert len(levels) >= len(ways_to_fail)
    drops = levels[: len(ways_to_fail)] - levels[0]
    assert drops / drops[-1] == pytest.approx(ways_to_fail / 35, abs=0.01)
