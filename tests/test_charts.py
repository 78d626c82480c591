"""What a hunt's chart shows and keeps clear, the GM's own pictures, and the players' tools."""

import csv
import math
import re

import numpy as np
import pdfplumber
import pypdfium2
import pytest
import shapely
from geographiclib.geodesic import Geodesic
from PIL import Image

import oracles
from foxhunt import api
from foxhunt.bundled import TEMPLATES
from foxhunt.errors import InputError
from foxhunt.geometry.globe import Globe
from foxhunt.worlds.earth.world import Earth
from reading import HOMING, MM, all_faults, answers, lines, text, texts, words
from test_homing_pages import dot_centres, ratio_of

RESUMED = HOMING | {"readings": [{"at": "I13", "band": "195-205"}, {"at": "K18", "band": "300-362"}]}
CITY = HOMING | {"zone": {"around": "Edinburgh", "radius": "15 km"}, "start": "Edinburgh"}


def letter_boxes(path, number=0):
    page = pypdfium2.PdfDocument(path)[number]
    letters = page.get_textpage()
    boxes = np.array([letters.get_charbox(index) for index in range(letters.count_chars())])
    left, bottom, right, top = boxes[boxes[:, 2] - boxes[:, 0] > 0.1].T
    return shapely.box(left, page.get_height() - top, right, page.get_height() - bottom)


@pytest.mark.parametrize(
    "options",
    [{}, {"paper": "a5"}, {"theme": "large-print"}, {"spacing": "12 km"}, {"spacing": "8 km"}, {"events": "yes"}],
    ids=str,
)
def test_no_letter_or_town_touches_a_dot(build, options):
    path = build(RESUMED | options | {"tables": 1}) / "players/map.pdf"
    dots = shapely.points(dot_centres(path))
    with pdfplumber.open(path) as pdf:
        small = [box for box in pdf.pages[0].rects if box["width"] < 5 and box["height"] < 5]
    towns = [shapely.box(box["x0"], box["top"], box["x1"], box["bottom"]) for box in small]
    assert len(towns) > 15 or options == {"spacing": "8 km"}
    assert shapely.STRtree([*letter_boxes(path), *towns]).query(dots, "dwithin", distance=0.37).size == 0


def test_every_reading_has_its_marker_in_the_clear(build):
    folder = build(RESUMED)
    path = folder / "players/map.pdf"
    centres = dict(zip((dot["name"] for dot in answers(folder)["dots"]), dot_centres(path), strict=True))
    with pdfplumber.open(path) as pdf:
        triangles = [shapely.Polygon(curve["pts"]) for curve in pdf.pages[0].curves if 7 < curve["width"] < 8]
    for name in ("I13", "K18"):
        (marker,) = (triangle for triangle in triangles if triangle.contains(shapely.Point(centres[name])))
        assert not shapely.intersects(letter_boxes(path), marker).any()


def test_no_dot_is_far_from_one_that_is_named_on_the_chart(example):
    folder, dealt = example("california")
    path = folder / "players/map.pdf"
    centres = dict(zip((dot["name"] for dot in dealt["dots"]), dot_centres(path), strict=True))
    named = [w["text"] for w in words(path, 0) if math.dist(centres.get(w["text"], (0, 0)), (w["x"], w["y"])) < 11]
    cells = np.array([oracles.cell_of(name) for name in named])
    assert len(named) >= 54
    assert max(np.abs(cells - oracles.cell_of(name)).max(axis=1).min() for name in centres) <= 4


def test_no_line_strikes_a_number_on_the_key(build):
    folder = build(HOMING | {"find_radius": "50 km", "spacing": 25, "tables": 1})
    page = pypdfium2.PdfDocument(folder / "gm/gm.pdf")[1]
    for letters in list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT])):
        page.remove_obj(letters)
    page.gen_content()
    grey = np.asarray(page.render(scale=3).to_pil().convert("L"))
    for dot, (x, y) in zip(answers(folder)["dots"], dot_centres(folder / "players/map.pdf") * 3, strict=True):
        if dot["row"]:
            assert grey[round(y - 6) : round(y + 6), round(x - 8) : round(x + 8)].min() > 170, dot


@pytest.mark.parametrize("seed", range(4))
def test_the_cheat_sheets_landmark_is_on_both_maps(build, seed):
    folder = build(HOMING | {"tables": 1}, seed=seed)
    cheat_sheet, key = texts(folder / "gm/gm.pdf")[:2]
    town = re.search(r"The beacon is \d+ km [NSEW]+ of (.+?) \d+\.\d+°", cheat_sheet)[1]
    assert town in key and town in text(folder / "players/map.pdf")


def test_a_small_hunt_says_nothing_of_far_away(build):
    folder = build(CITY)
    for name in ("players/briefing.pdf", "players/map.pdf", "gm/gm.pdf"):
        distances = re.findall(r"([\d.]+) km", " ".join(texts(folder / name)[:2]).replace("each full 50 km", ""))
        assert max(map(float, distances)) < 50
    assert not re.search("Land, from|Sea, from|Peak", text(folder / "players/map.pdf"))
    assert b"DCTDecode" not in (folder / "players/map.pdf").read_bytes()


def test_a_row_is_only_ever_a_row_of_the_tables(build):
    folder = build(HOMING | {"solo": True})
    assert not any(re.search(r"\brows?\b", text(file), re.I) for file in (folder / "players").iterdir())


@pytest.mark.parametrize(
    ("place", "least", "most"),
    [
        ((88, 33), 4500, 5500),  # Tibet
        ((-120.3, 37), 0, 150),  # California's Central Valley
        ((-130, 30), -5200, -4000),  # the Pacific
        ((3, 55), -60, -15),  # the Dogger Bank
        ((180, -5), -6000, -3000),
        ((0, -90), 2500, 3000),
    ],
)
def test_heights_and_depths_are_earths(place, least, most):
    metres = Earth(Globe(np.array(place, float))).relief((-20, -20, 20, 20), finest_km=1).metres
    assert least < np.median(metres) < most and np.isfinite(metres).all()


def test_every_peak_stands_on_land():
    with (TEMPLATES / "peaks.csv").open(encoding="utf-8") as file:
        positions = np.array([(float(lon), float(lat)) for _, lat, lon, _ in csv.reader(file)])
    assert len(positions) > 400 and Earth(Globe(np.zeros(2))).is_land(positions).all()


def test_peaks_are_named_and_can_be_used(example, deal):
    assert "Mount Whitney 4421" in text(example("california")[0] / "players/map.pdf")
    assert deal(HOMING | {"beacon": "Mt Whitney"})["beacon"] == {"lat": 36.579, "lon": -118.292}


def test_the_gm_names_an_invented_continent(build, deal):
    hunt = {"encounter": "homing", "seed": 1, "zone": {"invent": "moon"}}
    names = {"towns": ["Ankh", "Sto Lat"], "peaks": "Cori Celesti", "range": "Ramtops", "sea": "Circle Sea"}
    named = hunt | {"zone": {"invent": "moon", "names": names}}
    folder = build(named)
    assert all(name in text(folder / "players/map.pdf") for name in ("Ankh", "Sto Lat", "Cori Celesti", "Ramtops"))
    assert answers(folder) == deal(hunt)
    assert deal(named | {"start": "Ankh", "beacon": "Cori Celesti"})["beacon"]


def pinned_hunt(tmp_path, turn, **options):
    """A dark picture, 25 m to the pixel, whose top faces a bearing of `turn`. A red spot is at pixel 900, 200."""

    def place(right, down):
        bearing = turn + math.degrees(math.atan2(right - 600, 400 - down))
        end = Geodesic.WGS84.Direct(59.9, 179.95, bearing, 25 * math.hypot(right - 600, 400 - down))
        return {"lat": end["lat2"], "lon": end["lon2"]}

    picture = Image.new("RGB", (1200, 800), (20, 40, 20))
    picture.paste("red", (890, 190, 910, 210))
    picture.save(tmp_path / "town.png")
    pins = [{"pixel": pixel, "at": place(*pixel)} for pixel in ([100, 700], [1000, 650])]
    zone = {"picture": "town.png", "pins": pins}
    return {"encounter": "homing", "seed": 1, "tables": 1, "zone": zone, "start": place(900, 200)} | options


@pytest.mark.parametrize("turn", [0, 40, 200])
def test_a_pinned_picture_lies_where_it_is_on_earth_and_is_paled(build, tmp_path, turn):
    folder = build(pinned_hunt(tmp_path, turn))
    oracles.check_homing(answers(folder))
    path = folder / "players/map.pdf"
    with pdfplumber.open(path) as pdf:
        (image,) = pdf.pages[0].images
        (start,) = (c for c in pdf.pages[0].curves if c["width"] == pytest.approx(7) and c["bottom"] < image["bottom"])
    assert image["width"] / MM * ratio_of(path) / 1e6 == pytest.approx(30, rel=0.001)
    assert (start["x0"] + 3.5 - image["x0"]) / image["width"] == pytest.approx(900 / 1200, abs=0.001)
    assert (start["top"] + 3.5 - image["top"]) / image["height"] == pytest.approx(200 / 800, abs=0.001)
    assert np.median(np.asarray(pypdfium2.PdfDocument(path)[0].render().to_pil().convert("L"))) > 205
    assert all_faults(folder) == []


def test_things_are_placed_by_dot_on_the_dots_that_the_gm_saw(deal, tmp_path):
    hunt = pinned_hunt(tmp_path, 0, start=None)
    seen = {dot["name"]: (dot["lat"], dot["lon"]) for dot in deal(hunt)["dots"]}
    places = [{"name": "Inn", "at": "C4"}, {"name": "Den", "at": "T9", "gm_only": True}]
    for start in ("M12", "Inn"):
        dealt = deal(hunt | {"places": places, "start": start, "beacon": "Den"})
        assert {dot["name"]: (dot["lat"], dot["lon"]) for dot in dealt["dots"]} == seen
        assert tuple(dealt["beacon"].values()) == seen["T9"]


@pytest.mark.parametrize(
    ("pins", "wanted"),
    [
        ([([0, 0], "1N 1E")], "just two pins"),
        ([([0, 0], "1N 1E"), ([1300, 5], "1N 1.2E")], "off the picture, which is 1200 by 800"),
        ([([0, 0], "1N 1E"), ([20, 5], "1N 1.2E")], "too close"),
        ([([0, 0], "1N 1E"), ([900, 5], "1N 1E")], "too close"),
        ([([0, 0], "1N 1E"), ([130, 0], "1N 170E")], "past the limit"),
    ],
)
def test_bad_pins(write, tmp_path, pins, wanted):
    hunt = pinned_hunt(tmp_path, 0, start=None)
    hunt["zone"]["pins"] = [{"pixel": pixel, "at": at} for pixel, at in pins]
    with pytest.raises(InputError, match=wanted):
        api.deal(api.load(write(hunt)))


@pytest.mark.parametrize("hunt", [HOMING, CITY | {"rule": {"step": "fit"}}], ids=["state", "city"])
def test_the_scale_holds_the_truth_of_every_bad_reading(build, hunt):
    folder = build(hunt)
    printed = [[word["text"] for word in row] for row in lines(folder / "players/briefing.pdf", 0)]

    def numbers(label):
        rows = [row[len(label) :] for row in printed if row[: len(label)] == label and len(row) > 10]
        return [float(number) for row in rows for number in row]

    heard = numbers(["Heard"])
    least = dict(zip(heard, numbers(["Low", "end:", "at", "least"]), strict=True))
    most = dict(zip(heard, numbers(["High", "end:", "at", "most"]), strict=True))
    assert all(0 <= mark / 1.6 - least[mark] <= 2 * answers(folder)["rounding_km"] for mark in heard)
    dealt = answers(folder)
    true_km = {row["row"]: row["distance_km"] for row in dealt["rows"]}
    bad = [cell for table in dealt["tables"] for cell in table["cells"] if not cell["success"]]
    for cell in (cell for cell in bad if cell["min_km"] >= heard[0]):
        low = max(mark for mark in heard if mark <= cell["min_km"])
        high = min(mark for mark in heard if mark >= cell["max_km"])
        assert least[low] <= true_km[cell["row"]] <= most[high]


def test_a_listed_reading_is_worked_out_in_the_log(build):
    assert "I13 195–205 121–188" in text(build(RESUMED) / "players/briefing.pdf")


def test_the_compass_reaches_every_band_and_its_heard_scale_is_true(example):
    folder, dealt = example("california")
    path = folder / "players/range-rings.pdf"
    numbers = [word for word in words(path, 2) if word["text"].isdigit()]
    true = [word for word in numbers if "Bold" in word["fontname"]]
    assert max(int(word["text"]) for word in true) >= max(c["max_km"] for t in dealt["tables"] for c in t["cells"])
    heard_800 = next(word for word in numbers if "Italic" in word["fontname"] and word["text"] == "800")
    assert heard_800["x"] == pytest.approx(next(word["x"] for word in true if word["text"] == "500"), abs=0.2)


@pytest.mark.parametrize(
    ("options", "radii"), [({}, [150]), ({"events": "yes"}, [75, 150, 225]), ({"move": 450}, [450])]
)
def test_move_templates_are_at_the_charts_scale(build, options, radii):
    folder = build(HOMING | options | {"tables": 1})
    with pdfplumber.open(folder / "players/range-rings.pdf") as pdf:
        widths = [curve["width"] for curve in pdf.pages[-1].curves]
    assert all(pytest.approx(2 * km * MM / 5, rel=0.001) in widths for km in radii)
    assert all_faults(folder) == []
