"""Follow-on sitreps, the enemy, and the GM's battle map."""

import pdfplumber
import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from foxhunt import api
from foxhunt.api import InputError
from oracles import cell_of, walk
from reading import TRIANGULATE, all_faults, answers, bookmarks, contents, text, texts, words

GRIDS = ["hex", "hex-flat", "square"]
PARTY = [{"name": "Anvil", "size": 2}, {"name": "Wisp", "size": "1/2"}, "Kestrel", "Birch"]
ENEMIES = [
    {"name": "Sentry", "count": 2, "role": "Guard", "tier": 2, "hp": 15, "stats": {"E-Defense": 8}},
    {"name": "Hauler", "size": 3, "arrives": 3, "from": "South"},
]


def gaps_from(dealt, name):
    cells = {cell_of(space["name"]) for space in dealt["spaces"]}
    return walk(dealt["map"]["grid"], [cell_of(name)], cells)


def section(folder, name):
    path = folder / "gm/gm.pdf"
    marks = {mark.get_title(): mark.get_dest().get_index() for mark in pypdfium2.PdfDocument(path).get_toc()}
    return path, marks[name]


@settings(max_examples=25)
@given(
    st.sampled_from(GRIDS),
    st.sampled_from(["seize", "fortify", "transport"]),
    st.sampled_from(["short", "medium", "long"]),
    st.integers(0, 999),
)
def test_a_follow_on_lies_where_its_rules_say(deal, grid, sitrep, duration, seed):
    size = {"grid": grid, "columns": 56 if duration == "long" and sitrep == "transport" else 32, "rows": 20}
    scenario = TRIANGULATE | {"map": size, "party": PARTY, "follow_on": {"sitrep": sitrep, "duration": duration}}
    dealt = deal(scenario, seed=seed)
    sequel, gaps = dealt["follow_on"], gaps_from(dealt, dealt["objective"])
    spaces = {space["name"]: space for space in dealt["spaces"]}
    assert all(spaces[name]["cover"] != "hard" for name in sequel["objects"] + sequel["extraction"])
    assert sequel["objects"][0] == dealt["objective"]
    if sitrep == "transport":
        least, most = {"short": (1, 12), "medium": (13, 24), "long": (25, 36)}[duration]
        assert len(sequel["objects"]) == 1 and len(sequel["extraction"]) >= 4 and sequel["points"] is None
        assert all(least <= gaps[cell_of(name)] <= most for name in sequel["extraction"])
    else:
        assert 3 <= len(set(sequel["objects"])) <= 4 and sequel["extraction"] == []
        assert all(gaps[cell_of(name)] <= 7 for name in sequel["objects"])
        assert sequel["points"] == len(PARTY) * {"short": 1, "medium": 2, "long": 3}[duration]


def test_a_map_too_small_for_the_haul_says_so(build):
    small = {"map": {"columns": 12, "rows": 10}, "follow_on": {"sitrep": "transport", "duration": "long"}}
    assert "as far as this map allows" in text(build(TRIANGULATE | small) / "gm/gm.pdf")


@pytest.mark.parametrize("sitrep", ["seize", "fortify", "transport"])
def test_the_pages_agree_with_the_deal_and_the_players_learn_nothing(build, sitrep):
    scenario = TRIANGULATE | {"party": PARTY, "enemies": ENEMIES, "terrain": {"style": "ruins", "seed": "a"}}
    folder = build(scenario | {"follow_on": sitrep, "solo": True})
    sequel = answers(folder)["follow_on"]
    for name in (f"Follow-on: {sitrep.title()}", "Follow-on card"):
        path, number = section(folder, name)
        page = texts(path)[number]
        assert all(space in page for space in sequel["objects"] + sequel["extraction"])
        assert "Victory" in page and "Defeat" in page
        assert sitrep == "transport" or f"{sequel['points']} (win)" in page
    assert all_faults(folder) == []
    other = build(scenario | {"seed": "other", "enemies": [], "solo": True})
    assert answers(other)["objective"] != answers(folder)["objective"]
    assert contents(other / "players") == contents(folder / "players")


def test_the_battle_map_has_each_object_and_unit_in_its_space(build):
    folder = build(TRIANGULATE | {"terrain": "blank", "follow_on": "seize", "enemies": ENEMIES, "enemy_knows": "no"})
    names = {word["text"]: word for word in words(*section(folder, "GM’s battle map"))}
    large = [word for word in words(*section(folder, "GM’s battle map")) if word["size"] > 9]
    dealt = answers(folder)

    def space_under(label):
        """Its own name gives way to the mark, so it is found between the names above and below it."""
        found = []
        for mark in (word for word in large if word["text"] == label):
            for space in dealt["spaces"]:
                column = space["name"].rstrip("0123456789")
                row = int(space["name"].removeprefix(column))
                pair = [names.get(f"{column}{row + step}") for step in (-2, 2)]
                if all(pair) and abs(pair[0]["x"] - mark["x"]) < 3:
                    found += [space["name"]] * (0 < mark["y"] - (pair[0]["y"] + pair[1]["y"]) / 2 < 9)
        return found

    placed = zip("XYZ", dealt["follow_on"]["objects"], strict=True)
    inland = [(label, space) for label, space in placed if 2 <= cell_of(space)[1] < 18]
    assert inland and all(space_under(label) == [space] for label, space in inland)
    sheet = texts(folder / "gm/gm.pdf")[section(folder, "Enemy sheet")[1]]
    starts = [space for label in "12" for space in space_under(label)]
    assert starts and all(f"Starts in {space}" in sheet and space in dealt["zones"]["enemy"] for space in starts)


def test_the_enemy_sheet_and_the_tracker(build):
    folder = build(TRIANGULATE | {"enemies": ENEMIES})
    path, number = section(folder, "Enemy sheet")
    sheet = texts(path)[number]
    assert "Guard · Tier 2 · Size 1 HP: 15 E-Defense: 8" in sheet and "Round 3: IN South" in sheet
    assert "#3 Hauler, IN South" in texts(path)[0]

    with pdfplumber.open(path) as pdf:
        page = pdf.pages[number]
        assert sum(abs(box["width"] - 10) < 0.1 and abs(box["height"] - 10) < 0.1 for box in page.rects) == 30
        inches = {round(curve["width"] / 72, 2) for curve in page.curves}
    assert {0.94, 2.7} <= inches


def test_guards_say_nothing_of_which_marker_is_real(build):
    def sheet(real):
        folder = build(TRIANGULATE | {"decoy": True, "objective": real, "enemy_knows": "yes", "enemies": ENEMIES})
        page = texts(folder / "gm/gm.pdf")[section(folder, "Enemy sheet")[1]]
        return page.replace(answers(folder)["code"], "")

    assert sheet("B") == sheet("H")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"enemies": [{"name": "A", "from": "nroth"}]}, "did you mean .north"),
        ({"enemies": [{"name": "A", "form": "north"}]}, "did you mean .from"),
        ({"party": [{"name": "A", "size": 4}]}, "not a size"),
        ({"retreat": "soon"}, "or `none`"),
        ({"objective": ["M12", "T8"]}, "only Decoy"),
        ({"decoy": {"real": 1}, "objective": ["A", "B"]}, "names 2 real markers"),
        ({"decoy": True, "objective": ["A", "Z"]}, "one of the markers"),
        ({"decoy": {"area": 0}}, "or `sensors`"),
    ],
)
def test_mistakes_are_named(deal, change, cause):
    with pytest.raises(InputError, match=cause):
        deal(TRIANGULATE | change)


def test_the_gm_chooses_several_real_markers(build, deal):
    markers = deal(TRIANGULATE | {"decoy": True})["markers"]
    folder = build(TRIANGULATE | {"decoy": True, "objective": [markers[7]["space"], markers[2]["label"]]})
    assert [marker["real"] for marker in answers(folder)["markers"]] == [number in (2, 7) for number in range(10)]
    assert "2 of 10" in text(folder / "players/briefing.pdf")

    path, number = section(folder, "Key map")
    with pdfplumber.open(path) as pdf:
        white = [
            char["text"]
            for char in pdf.pages[number].chars
            if char["size"] > 9.5 and min(char["non_stroking_color"]) == 1
        ]
    assert sorted(white) == [markers[2]["label"], markers[7]["label"]]
    assert bookmarks(path) == ["Cheat sheet", "Key map", "GM’s battle map", "Enemy sheet"]


def test_a_follow_on_is_kept_through_an_edit_elsewhere(write, tmp_path):
    scenario = TRIANGULATE | {"terrain": {"style": "blank"}, "follow_on": "transport"}
    api.build(write(scenario), tmp_path / "out")
    before = answers(tmp_path / "out/game")["follow_on"]
    scenario["terrain"]["features"] = [{"kind": "water", "at": before["extraction"][0]}]
    api.build(write(scenario), tmp_path / "out")
    assert answers(tmp_path / "out/game")["follow_on"] == before
    scenario["terrain"]["features"] = [{"kind": "building", "at": before["extraction"][0]}]
    api.build(write(scenario), tmp_path / "out")
    assert before["extraction"][0] not in answers(tmp_path / "out/game")["follow_on"]["extraction"]


def test_house_rules_are_marked_and_the_clock_can_be_dropped(build):
    timed, untimed = (build(TRIANGULATE | {"solo": True} | more) for more in ({}, {"retreat": "none"}))
    for file in ("gm/gm.pdf", "players/briefing.pdf", "solo/booklet.pdf"):
        assert "when round 7 ends.†" in text(timed / file) and "† A house rule" in text(timed / file)
        assert "There is no clock" in text(untimed / file) and "then Retreat" not in text(untimed / file)
    assert "not an official Lancer product" in text(timed / "players/briefing.pdf")


@pytest.mark.parametrize(("knows", "phrase"), [("yes", "The enemy knows"), ("no", "The enemy does not know")])
def test_solo_agrees_with_the_gm_and_hides_the_follow_on(build, knows, phrase):
    folder = build(TRIANGULATE | {"solo": True, "enemy_knows": knows, "follow_on": "seize", "enemies": ENEMIES})
    *open_pages, solution = texts(folder / "solo/booklet.pdf")
    assert phrase in open_pages[0] and phrase in texts(folder / "gm/gm.pdf")[0]
    assert "Round tracker" in " ".join(open_pages) and "Follow-on: Seize" in open_pages[-1]
    for space in answers(folder)["follow_on"]["objects"]:
        assert space in solution and not any(f" {space}" in page for page in open_pages)


def test_short_stats_make_a_grid_and_a_weapon_has_its_own_line(build):
    stats = {"Speed": 4, "Evasion": 8, "Carbine": "+1, range 10, 5 kinetic"}
    folder = build(TRIANGULATE | {"enemies": [{"name": "Guard", "hp": 15, "stats": stats}]})
    path, number = section(folder, "Enemy sheet")
    assert "HP Speed Evasion 15 4 8 Carbine: +1, range 10, 5 kinetic" in texts(path)[number]


def test_no_stats_name_is_broken_on_a_narrow_page(build):
    names = ["Speed", "Evasion", "E-Defense", "Armor", "Heat", "Sensors", "Save", "Checks"]
    enemy = {"name": "Guard", "hp": 15, "stats": dict.fromkeys(names, 8)}
    path, number = section(build(TRIANGULATE | {"enemies": [enemy]}, paper="a5", theme="large-print"), "Enemy sheet")
    assert set(names) <= set(texts(path)[number].split())
