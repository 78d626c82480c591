"""Games played from the booklet's own text."""

import re

import numpy as np
import pytest

import oracles
from foxhunt.geometry.grids import column_name
from oracles import cell_of, walk
from reading import HOMING, TRIANGULATE, all_faults, answers, lines, texts, words


def index_of(path, heading):
    found = {}
    for number, page in enumerate(texts(path)):
        if heading in page[:90]:
            rows = [[word["text"] for word in row] for row in lines(path, number)]
            heads = next(row for row in rows if len(row) > 5 and all(re.fullmatch("[A-Z]{1,2}", head) for head in row))
            for row in (row for row in rows if len(row) == len(heads) + 2 and row[0].isdigit()):
                found |= {head + row[0]: entry for head, entry in zip(heads, row[1:-1], strict=True)}
    return found


def entries_of(path):
    found, styles = {}, set()
    for number, page in enumerate(texts(path)):
        if "Entries " in page[:90]:
            for row in (row for row in lines(path, number) if re.fullmatch(r"\d{3,}", row[0]["text"])):
                for word in row:
                    if "Bold" in word["fontname"]:
                        found[word["text"]] = entry = []
                    else:
                        entry.append(word["text"])
                        styles.add((word["fontname"], round(word["x1"] - word["x0"], 1)))
    assert len(styles) == len({len(entry) for entry in found.values()}) == 1, "entries must all look alike"
    return found


def correlation(one, other):
    return abs(np.corrcoef(np.argsort(np.argsort(one)), np.argsort(np.argsort(other)))[0, 1])


def test_a_hunt_from_the_booklet(build):
    folder = build(HOMING | {"solo": True, "party": ["Solo"]})
    path, dealt = folder / "solo/booklet.pdf", answers(folder)
    index, entries = index_of(path, "Index"), entries_of(path)
    assert len(texts(path)) == 7 and all_faults(folder) == []
    assert sorted(index.values()) == sorted(entries)
    bands = {name: tuple(map(int, entries[number][0].split("–"))) for name, number in index.items()}
    assert {name for name, (low, high) in bands.items() if low > high} == {
        dot["name"] for dot in dealt["dots"] if not dot["row"]
    }
    printed = {(cell["row"], cell["min_km"], cell["max_km"]) for table in dealt["tables"] for cell in table["cells"]}
    assert all((dot["row"], *bands[dot["name"]]) in printed for dot in dealt["dots"] if dot["row"])
    distances = [oracles.km_between(dot, dealt["beacon"]) for dot in dealt["dots"]]
    assert correlation(distances, [int(index[dot["name"]]) for dot in dealt["dots"]]) < 0.08

    names, km = list(index), np.array([cell_of(name) for name in index]) * 25.0
    here = names.index(re.search(r"San Diego \((\w+)\)", texts(path)[0])[1])
    possible, turns = np.ones(len(names), bool), 0
    while (band := bands[names[here]])[0] <= band[1]:
        gaps = np.hypot(*(km - km[here]).T)
        possible &= (gaps > 0) & (gaps >= band[0] / 1.7 - 20) & (gaps <= band[1] + 20)
        goal = km[possible][np.hypot(*(km[possible] - km[possible].mean(axis=0)).T).argmin()]
        here, turns = int(np.where(gaps <= 150, np.hypot(*(km - goal).T), np.inf).argmin()), turns + 1
        assert turns < 20
    won, lost = texts(path)[-2:]
    place = re.search(r"The beacon is (.+?) \d+\.\d+°", texts(folder / "gm/gm.pdf")[0])[1]
    assert place not in won and place in lost and "°" not in won + lost
    assert "still blinking" in won and "long way home" in lost


def test_a_booklet_runs_a_moving_beacon_a_rival_and_events(build):
    hunt = {"solo": True, "beacon": {"moves": 150, "every": 6}, "rival": {"arrives": 8}, "events": "yes", "spacing": 50}
    folder = build(HOMING | hunt | {"found": "Hooray! " * 100})
    path, dealt = folder / "solo/booklet.pdf", answers(folder)
    entries = entries_of(path)
    for key, heading in zip(dealt["keys"], ("turns 1–6", "turns 7–12"), strict=True):
        bands = {name: entries[number][0].split("–") for name, number in index_of(path, heading).items()}
        assert {name for name, (low, high) in bands.items() if low > high} == {
            dot["name"] for dot in key["dots"] if not dot["row"]
        }

    numbers = re.search(r"Passage ((?:\d+ ){12})", texts(path)[0])[1].split()
    page = next(number for number, page in enumerate(texts(path)) if "Passages" in page[:60])
    passages = {}
    for first, *rest in lines(path, page)[2:]:
        if "SemiBold" in first["fontname"] and first["x0"] < 36:
            passages[first["text"]] = passage = []
            passage += [word["text"] for word in rest]
        elif passages:
            passage += [word["text"] for word in (first, *rest)]
    by_turn = {turn: " ".join(passages[number]) for turn, number in enumerate(numbers, 1)}
    assert [turn for turn, said in by_turn.items() if "too late" in said] == [9, 10, 11, 12]
    assert dealt["rival"]["dots"][2] in by_turn[4] and "has moved" in by_turn[7]
    assert all(event["text"][:20] in by_turn[event["turn"]] for event in dealt["events"] if event["turn"] in (2, 4, 6))
    assert {event["effect"] for event in dealt["events"]} <= {"none", "short-move", "long-move"}
    assert texts(path)[-2].count("Hooray!") == 100 and all_faults(folder) == []


def meanings_of(path):
    return dict(re.findall(r"(\d) (Near|Close|Medium|Long|Far|No signal)", texts(path)[-3]))


@pytest.mark.parametrize(
    ("grid", "size", "anchor", "steps"),
    [
        ("square", 2, "top left square", [(0, 1), (1, 0), (1, 1)]),
        ("square", 3, "middle space", [(a, b) for a in (-1, 0, 1) for b in (-1, 0, 1)]),
        ("hex", 2, "bottom hex", [(-1, -1), (0, -1), (1, -1)]),
        ("hex-flat", 2, "left hex", [(1, -1), (1, 0), (1, 1)]),
    ],
)
def test_a_large_mech_measures_from_its_nearest_space(build, grid, size, anchor, steps):
    small = {"grid": grid, "columns": 18, "rows": 12}
    folder = build(TRIANGULATE | {"solo": True, "map": small, "party": [{"name": "A", "size": size}]})
    path = folder / "solo/booklet.pdf"
    distances = {cell_of(space["name"]): space["distance"] for space in answers(folder)["spaces"]}
    index, entries, meanings = index_of(path, f"Size {size}, by its {anchor}"), entries_of(path), meanings_of(path)
    assert len(index) == len(distances)
    for name, number in index.items():
        column, row = here = cell_of(name)
        others = {(column + a, row + b) for a, b in steps}.intersection(oracles.neighbours(grid, *here), distances)
        assert meanings[entries[number][0]] == oracles.band_name(min(map(distances.get, [here, *others])), 10)


def test_a_search_from_the_booklet(build):
    folder = build(TRIANGULATE | {"solo": True, "party": [{"name": "A", "sensors": 8}, {"name": "B", "sensors": 20}]})
    path, dealt = folder / "solo/booklet.pdf", answers(folder)
    entries, distances = entries_of(path), {space["name"]: space["distance"] for space in dealt["spaces"]}
    meanings = meanings_of(path)
    for sensors in (20, 8):
        index = index_of(path, f"Index for Sensors {sensors}")
        heard = {name: meanings[entries[number][0]] for name, number in index.items()}
        assert heard == {name: oracles.band_name(distance, sensors) for name, distance in distances.items()}
        assert correlation([distances[name] for name in index], [int(number) for number in index.values()]) < 0.12
    cells = {cell_of(name): name for name in index}
    possible, searches = sorted(cells), 0
    while (band := heard[cells[here := possible[len(possible) // 2]]]) != "Near":
        steps = walk("hex", [here], cells)
        possible, searches = [cell for cell in possible if oracles.band_name(steps[cell], 8) == band], searches + 1
        assert searches < 12
    assert distances[cells[here]] <= 2


def test_decoys_from_the_booklet(build):
    folder = build(TRIANGULATE | {"solo": True, "decoy": {"real": 2}})
    path, dealt = folder / "solo/booklet.pdf", answers(folder)
    index, entries = index_of(path, "Index for reach 5"), entries_of(path)
    cells = {cell_of(name): name for name in index}
    steps = {marker["label"]: walk("hex", [cell_of(marker["space"])], cells) for marker in dealt["markers"]}
    real = {marker["label"] for marker in dealt["markers"] if marker["real"]}
    for cell, name in cells.items():
        reached = sorted(label for label in steps if steps[label][cell] <= 5)
        assert {
            reached[int(code) - 1] for code in entries[index[name]] if int(code) <= len(reached)
        } == real.intersection(reached)


@pytest.mark.parametrize("sites", [3, 4])
def test_recon_from_the_booklet(build, sites):
    folder = build(TRIANGULATE | {"solo": True, "recon": {"sites": sites}})
    path = folder / "solo/booklet.pdf"
    numbers = [word["text"] for word in words(path, 0) if re.fullmatch(r"\d{3}", word["text"])]
    column, row = np.array([entries_of(path)[number] for number in numbers], int).sum(axis=0) % 100
    assert (len(numbers), f"{column_name(column - 1)}{row}") == (sites, answers(folder)["objective"])
