import math
import re

import numpy as np
import pdfplumber
import pytest
from geographiclib.geodesic import Geodesic

import oracles
from foxhunt.geometry.grids import column_name
from reading import HOMING, MM, all_faults, answers, bookmarks, lines, text, texts, words


def ratio_of(path, page=0):
    return int(re.search(r"1:([\d,]+\d)", texts(path)[page])[1].replace(",", ""))


def dot_centres(path):
    """Dots are strokes of almost no length. A named one is drawn twice."""
    with pdfplumber.open(path) as pdf:
        strokes = [line for line in pdf.pages[0].lines if line["width"] < 0.03 and line["height"] < 0.03]
    return np.array(list(dict.fromkeys((stroke["x0"], stroke["top"]) for stroke in strokes)))


def test_every_printed_cell_equals_the_deal(example):
    folder, dealt = example("california")
    printed = {}
    for number, page in enumerate(texts(folder / "gm/gm.pdf")[2:], 2):
        rows = lines(folder / "gm/gm.pdf", number)
        totals = [int(word["text"]) for word in next(row for row in rows if row[0]["text"] == "Row")[1:-1]]
        for label, *cells in (row for row in rows if row[0]["text"].isdigit() and len(row) > 5):
            for total, cell in zip(totals, cells[:-1], strict=True):
                printed[re.search(r"Table (\w)", page)[1], int(label["text"]), total] = (
                    cell["text"],
                    "Bold" in cell["fontname"],
                )
    assert printed == {
        (table["name"], cell["row"], cell["total"]): (f"{cell['min_km']}–{cell['max_km']}", cell["success"])
        for table in dealt["tables"]
        for cell in table["cells"]
    }


def test_the_key_has_each_dots_row_where_the_players_map_has_the_dot(example):
    folder, dealt = example("california")
    key, dots = words(folder / "gm/gm.pdf", 1), dot_centres(folder / "players/map.pdf")
    spots = np.array([(word["x"], word["y"]) for word in key])
    for dot, centre in zip(dealt["dots"], dots, strict=True):
        gaps = np.hypot(*(spots - centre).T)
        assert (key[gaps.argmin()]["text"], gaps.min() < 1.5) == (str(dot["row"] or "F"), True)


def test_dots_are_named_on_all_four_edges(example):
    folder, dealt = example("california")
    printed, dots = words(folder / "players/map.pdf", 0), dot_centres(folder / "players/map.pdf")
    for dot, (x, y) in list(zip(dealt["dots"], dots, strict=True))[::37]:
        column, row = oracles.cell_of(dot["name"])
        assert sum(w["text"] == column_name(column) and abs(w["x"] - x) < 0.5 for w in printed) == 2
        assert sum(w["text"] == str(row + 1) and abs(w["y"] - y) < 2 for w in printed) == 2


@pytest.mark.parametrize("paper", ["letter", "a4", "a3"])
def test_the_printed_scale_and_compass_error_are_true(build, paper):
    folder = build(HOMING, paper=paper)
    path, dots = folder / "players/map.pdf", answers(folder)["dots"]
    ratio, centres = ratio_of(path), dot_centres(path)
    promised = float(re.search(r"out by ([\d.]+) mm", text(path))[1])
    for one, other in np.random.default_rng(0).choice(len(dots), (200, 2), replace=False):
        true_mm = oracles.km_between(dots[one], dots[other]) * 1e6 / ratio
        assert abs(math.dist(centres[one], centres[other]) / MM - true_mm) <= promised + 0.01
    assert math.dist(centres[0], centres[-1]) / MM == pytest.approx(
        oracles.km_between(dots[0], dots[-1]) * 1e6 / ratio, rel=0.001
    )
    assert ratio_of(folder / "gm/gm.pdf", 1) == ratio
    with pdfplumber.open(path) as pdf:
        assert any(line["width"] == pytest.approx(50 * MM, rel=0.001) for line in pdf.pages[0].lines)


def test_rings_and_compass_are_at_the_maps_scale(example):
    path = example("california")[0] / "players/range-rings.pdf"
    per_km = MM * 1e6 / ratio_of(path)
    with pdfplumber.open(path) as pdf:
        for page, radii in ((0, (100, 200, 300)), (1, (25, 100, 200))):
            for km in radii:
                assert any(
                    curve["width"] == pytest.approx(2 * km * per_km, rel=0.002) for curve in pdf.pages[page].curves
                )
    marks = {
        word["text"]: word["x"]
        for word in words(path, 2)
        if word["text"].isdigit() and "Bold" in word["fontname"] and 100 < word["y"] < 290
    }
    assert marks["500"] - marks["0"] == pytest.approx(500 * per_km, rel=0.001)
    assert max(map(int, marks)) * per_km > math.hypot(612, 792) * 0.85


def test_the_cheat_sheet_is_one_page_with_a_true_example(example):
    folder, dealt = example("california")
    pages = texts(folder / "gm/gm.pdf")
    assert bookmarks(folder / "gm/gm.pdf")[:2] == ["Cheat sheet", "Key map"] and "Key map" in pages[1]
    assert all("GM ONLY" in page and dealt["code"] in page for page in pages)
    assert re.search(r"The beacon is \d+ km [NSEW]+ of \w+", pages[0])
    dot, row, total, low, high = re.search(
        r"at (\w+), where the key map says (\d+).*?= (\d+)\..*?(\d+) and (\d+) km", pages[0]
    ).groups()
    assert next(d["row"] for d in dealt["dots"] if d["name"] == dot) == int(row)
    cell = next(c for c in dealt["tables"][0]["cells"] if (c["row"], c["total"]) == (int(row), int(total)))
    assert (cell["min_km"], cell["max_km"]) == (int(low), int(high))
    assert "Randall +3 92% 83% 72% 58% 42% 28% 17% 8% 3%" in pages[0]


def test_listed_readings_are_drawn_and_logged(build):
    folder = build(HOMING | {"readings": [{"at": "Fresno", "band": "193-239"}, {"at": "M12", "band": "100 to 120 km"}]})
    assert all(label in text(folder / "players/map.pdf") for label in ("1: 193–239", "2: 100–120"))
    assert "M12 100–120" in text(folder / "players/briefing.pdf")
    with pdfplumber.open(folder / "players/map.pdf") as pdf:
        for km in (193, 239):
            assert any(c["width"] == pytest.approx(2 * km * MM / 5, rel=0.002) for c in pdf.pages[0].curves)


def test_a_fine_lattice_splits_its_key_and_loses_no_dot(build):
    folder = build(HOMING | {"spacing": "12 km", "tables": 1})
    keys = [number for number, page in enumerate(texts(folder / "gm/gm.pdf")) if "Key map," in page]
    numbers = [
        w
        for n in keys
        for w in words(folder / "gm/gm.pdf", n)
        if w["text"].isdigit() and "Condensed-Regular" in w["fontname"]
    ]
    assert len(keys) > 1 and len(numbers) >= sum(bool(dot["row"]) for dot in answers(folder)["dots"])
    assert all_faults(folder) == []


@pytest.mark.parametrize("paper", ["letter", "a5"])
def test_crowded_maps_stay_legible(build, paper):
    names = [f"The Very Long Name Of Listening Station Number {number}" for number in range(6)]
    places = [{"name": name, "at": f"{34 + number}N 119W"} for number, name in enumerate(names)]
    readings = [{"at": f"M{10 + number}", "band": f"{100 + 9 * number}-{150 + 9 * number}"} for number in range(20)]
    party = [f"{name} {name}" for name in names] * 4
    settings = {"places": places, "stations": names, "clues": names, "readings": readings, "party": party}
    assert all_faults(build(HOMING | settings | {"turns": 60, "readings_per_turn": 3}, paper=paper)) == []


def test_a_poster_is_tiled(build):
    folder = build(HOMING | {"poster": "A2"})
    assert bookmarks(folder / "players/poster.pdf")[1:3] == ["Sheet 1a", "Sheet 1b"]
    assert "Los Angeles" in text(folder / "players/poster.pdf")
    assert all_faults(folder) == []


def test_the_cheat_sheet_says_which_clues_are_true(build):
    stations = {"Fresno": (36.74773, -119.77237), "Redding": (40.58654, -122.39168)}
    clues = [{"station": "Fresno", "reliable": "yes"}, {"station": "Redding", "skill": -10}]
    folder = build(HOMING | {"clues": clues})
    dealt, sheet = answers(folder), texts(folder / "gm/gm.pdf")[0]
    verdicts = []
    for clue in dealt["clues"]:
        line = Geodesic.WGS84.Inverse(*stations[clue["station"]], dealt["beacon"]["lat"], dealt["beacon"]["lon"])
        verdicts.append("true" if clue["min_km"] <= line["s12"] / 1000 <= clue["max_km"] else "bad")
        assert f"{clue['station']} is {verdicts[-1]}" in sheet
    assert verdicts == ["true", "bad"]
