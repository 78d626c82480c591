"""Moving, several and false beacons, the rival, and events."""

import json
import math
import re
from collections import deque
from fractions import Fraction
from itertools import pairwise

import pytest
import yaml

import oracles
from foxhunt import api
from foxhunt.build.plans import Plan
from foxhunt.bundled import TEMPLATES
from foxhunt.encounters.homing.secret.advice import can_reach
from foxhunt.encounters.playtest import played
from foxhunt.errors import InputError
from oracles import cell_of, km_between
from reading import HOMING, all_faults, answers, bookmarks, contents, text, texts, words
from test_homing_pages import dot_centres

MOVING = HOMING | {"beacon": {"moves": "50 km", "every": 3}}
EVERYTHING = HOMING | {
    "beacons": [{"moves": 40, "every": 5}, "decoy", "random"],
    "rival": "yes",
    "events": "yes",
    "jobs": True,
    "linger": True,
}


def finds(key):
    return {dot["name"] for dot in key["dots"] if dot["row"] is None}


def dots_apart(one, other):
    return math.dist(cell_of(one), cell_of(other))


def test_a_moving_beacon_has_a_key_for_each_position_and_no_success_misses(deal):
    dealt = deal(MOVING)
    oracles.check_homing(dealt)
    assert [(key["beacon"], key["first_turn"]) for key in dealt["keys"]] == [(1, 1), (1, 4), (1, 7), (1, 10)]
    assert all(49 < km_between(*(key["position"] for key in pair)) <= 50 for pair in pairwise(dealt["keys"]))
    assert dealt["keys"][0]["position"] == dealt["beacon"] == deal(HOMING)["beacon"]
    assert 67 <= len(dealt["rows"]) <= 120


def test_a_longer_hunt_carries_the_same_course_on(deal):
    short, long = (deal(MOVING | {"turns": turns})["keys"] for turns in (7, 18))
    assert [key["position"] for key in long[:3]] == [key["position"] for key in short]


def test_a_moving_beacon_keeps_to_its_dots(deal):
    for seed in range(6):
        beacon = {"among": ["L20:N26", "O26"], "moves": "60 km", "every": 1}
        dealt = deal(HOMING | {"seed": seed, "beacon": beacon, "tables": 1, "turns": 6})
        for key in dealt["keys"]:
            nearest = min(dealt["dots"], key=lambda dot: km_between(dot, key["position"]))["name"]
            assert re.fullmatch(r"[LMN]2[0-6]|O26", nearest)


def test_several_beacons_stand_apart_and_share_the_tables(deal):
    dealt = deal(EVERYTHING)
    oracles.check_homing(dealt)
    starts = {key["beacon"]: key for key in dealt["keys"] if key["first_turn"] == 1}
    assert {number: key["real"] for number, key in starts.items()} == {1: True, 2: False, 3: True}
    assert all(km_between(one["position"], other["position"]) > 250 for one, other in pairwise(starts.values()))


def test_the_false_signal_may_have_any_number(deal):
    hunt = HOMING | {"beacons": ["decoy", "random"], "tables": 1}
    deals = [deal(hunt, seed=seed) for seed in range(12)]
    assert {key["signal"] for dealt in deals for key in dealt["keys"] if not key["real"]} == {1, 2}
    assert all(dealt["keys"][0]["real"] and dealt["keys"][0]["position"] == dealt["beacon"] for dealt in deals)


def test_no_player_file_depends_on_the_seed_or_on_which_beacon_is_false(build):
    other = EVERYTHING | {"seed": "other", "beacons": ["decoy", "Fresno", {"moves": 40, "every": 5}]}
    assert contents(build(EVERYTHING) / "players") == contents(build(other) / "players")


def test_every_key_page_has_its_own_rows_and_names_its_tables(build):
    folder = build(EVERYTHING | {"turns": 10, "tables": 3})
    path, dealt = folder / "gm/gm.pdf", answers(folder)
    centres = dot_centres(folder / "players/map.pdf")
    keys = sorted(dealt["keys"], key=lambda key: (key["signal"], key["first_turn"]))
    pages = [number for number, title in enumerate(texts(path)) if "Key map ·" in title]
    assert all_faults(folder) == []
    for key, number in zip(keys, pages, strict=True):
        printed = {(round(word["x"] / 4), round(word["y"] / 4)): word["text"] for word in words(path, number)}
        for dot, (x, y) in list(zip(key["dots"], centres, strict=True))[::23]:
            near = [printed.get((round(x / 4) + i, round(y / 4) + j)) for i in (-1, 0, 1) for j in (-1, 0, 1)]
            assert str(dot["row"] or "F") in near or not (dot["row"] or key["real"])
        assert ("FOUND" in texts(path)[number]) == key["real"]
        first = key["first_turn"]
        assert re.search(rf"Turn Table {first} {'ABC'[(first - 1) % 3]} {first + 1} ", texts(path)[number])


def test_kept_beacons_and_courses_outlast_the_generators(foxhunt, write, tmp_path, monkeypatch):
    path = write(EVERYTHING)
    foxhunt("build", path)
    before = answers(tmp_path / "output/game")
    monkeypatch.setattr("foxhunt.encounters.homing.secret.course.WANDER", 5)
    monkeypatch.setattr("foxhunt.encounters.homing.secret.beacon.BATCHES", (999,))
    assert api.deal(api.load(path), output=tmp_path / "elsewhere")["keys"] != before["keys"]
    foxhunt("build", path)
    foxhunt("build", path, "-o", "copy", "--deal", "output/game/gm/answers.json")
    assert answers(tmp_path / "output/game") == answers(tmp_path / "copy/game") == before


def test_a_deal_with_too_few_beacons_does_not_fit(foxhunt, write):
    foxhunt("build", write(HOMING, "one.yaml"))
    result = foxhunt("build", write(HOMING | {"beacons": ["random"] * 2}), "--deal", "output/one/gm/answers.json")
    assert "fewer beacons" in result.stderr


@pytest.mark.parametrize("hunt", [HOMING, MOVING, HOMING | {"zone": "Iceland", "start": None, "move": 25}])
def test_the_rival_plays_by_the_rules_and_arrives_near_the_end(deal, hunt):
    for seed in range(8):
        dealt = deal(hunt | {"rival": "yes", "tables": 1}, seed=seed)
        rival = dealt["rival"]
        reach = 2.1 if "move" in hunt else 6
        assert all(dots_apart(*step) <= reach for step in pairwise([rival["start"], *rival["dots"]]))
        for turn, dot in enumerate(rival["dots"], 1):
            key = [key for key in dealt["keys"] if key["first_turn"] <= turn][-1]
            assert (dot in finds(key)) == (turn == rival["arrives"])
        assert rival["arrives"] in (10, 11)


def test_the_gm_may_name_the_rival_and_time_it(build):
    folder = build(HOMING | {"rival": {"name": "the Black Fox", "start": "Fresno", "arrives": 6}})
    rival = answers(folder)["rival"]
    order = texts(folder / "gm/gm.pdf")[1]
    assert rival["arrives"] == len(rival["dots"]) == 6
    assert (
        re.search(".*".join(rival["dots"]), order)
        and order.count("the Black Fox") == 3
        and "They will have it" in order
    )
    briefing = text(folder / "players/briefing.pdf")
    assert "racing the Black Fox" in briefing and "Fresno" not in briefing


def test_events_written_and_drawn(build):
    events = [
        {"turn": 4, "text": "A *yeti* waves.", "effect": "short move"},
        {"turn": 5, "effect": "truth"},
        {"at": "Lair", "text": "An ambush!"},
        {"at": "Eureka", "shown": True, "within": "60 km"},
        "random",
    ]
    lair = [{"name": "Lair", "at": "M20", "gm_only": True}]
    folder = build(HOMING | {"events": events, "places": lair, "found": "Hooray.", "lost": "Alas."})
    dealt = answers(folder)["events"]
    by_turn = {event["turn"]: event["effect"] for event in dealt if event["turn"]}
    assert list(by_turn) == [1, 2, 4, 5, 6, 8, 10] and (by_turn[4], by_turn[5]) == ("short-move", "truth")
    assert len({event["text"] for event in dealt}) == len(dealt) == 12
    (ambush,) = (event for event in dealt if event["text"] == "An ambush!")
    assert len(ambush["dots"]) == 21 and all(dots_apart(dot, "M20") <= 2.5 for dot in ambush["dots"])

    gm = text(folder / "gm/gm.pdf")
    assert bookmarks(folder / "gm/gm.pdf")[:2] == ["Cheat sheet", "Running order"]
    assert all(
        said in gm for said in ("A yeti waves. This turn’s move is short: 75 km", "Lair (M20)", "Hooray.", "Alas.")
    )
    players = "".join(text(file) for file in (folder / "players").iterdir())
    assert "Worth a visit: Eureka" in players
    assert not any(secret in players for secret in ("yeti", "Lair", "ambush", "Hooray", "Alas"))
    assert all_faults(folder) == []


@pytest.mark.parametrize("genre", ["modern", "fantasy", "space"])
def test_the_bundled_list_has_texts_for_every_effect(deal, genre):
    listed = yaml.safe_load((TEMPLATES / f"events/{genre}.yaml").read_bytes())
    assert all("{place}" in said for texts in listed["at_places"].values() for said in texts)
    effects = ["none", "short-move", "long-move", "no-reading", "extra-roll", "truth", "bearing", "true-range"]
    events = [{**when, "effect": effect} for effect in effects for when in ({"turn": 2}, {"at": "Fresno"})]
    dealt = deal(HOMING | {"genre": genre, "events": events})["events"]
    assert len({event["text"] for event in dealt}) == len(events) and "{" not in "".join(e["text"] for e in dealt)


def simulation(write, hunt):
    loaded = api.load(write(hunt))
    plan = Plan(loaded.seed)
    setup = plan.prepare(loaded)
    return loaded.encounter.simulation(setup, plan.deal(loaded, setup))


def test_each_option_tells_in_a_playtest(write):
    def mean_limit(options):
        return sum(played(simulation(write, HOMING | options), "careful", 60).limits) / 60

    def every_turn(effect):
        return {"events": [{"turn": turn, "effect": effect} for turn in range(1, 9)]}

    plain = mean_limit({})
    harder = [{"rival": "yes"}, {"beacons": ["random"] * 2}, {"beacons": ["random", "decoy"]}, MOVING]
    harder += [every_turn("no-reading"), every_turn("short-move")]
    easier = [
        {"jobs": True},
        *map(every_turn, ("long-move", "extra-roll", "truth", "bearing", "true-range")),
    ]
    assert [options for options in harder if mean_limit(options) <= plain] == []
    assert [options for options in easier if mean_limit(options) >= plain] == []
    assert 0 < abs(mean_limit({"linger": True}) - plain) < 1, "lingering is used, and is a real choice"


def test_a_rival_with_a_set_turn_ends_every_later_game(foxhunt, write):
    def won(hunt):
        return json.loads(foxhunt("playtest", write(hunt), "--json", "--games", "40").stdout)["parties"][1]["won"]

    assert won(HOMING | {"rival": {"arrives": 6}}) == won(HOMING | {"turns": 6}) < 0.5


@pytest.mark.parametrize("dots", [1, 1.5, 2, 2.3, 6])
def test_reach_agrees_with_a_walk_over_the_dots(write, dots):
    hunt = simulation(write, HOMING)
    grid, start = hunt.briefing.lattice.grid, hunt.briefing.start_dot
    steps = [(x, y) for x in range(-6, 7) for y in range(-6, 7) if math.hypot(x, y) <= dots]
    turns, queue = {grid.cell(start): 0}, deque([grid.cell(start)])
    while queue:
        x, y = here = queue.popleft()
        for there in ((x + across, y + down) for across, down in steps):
            if there not in turns and grid.at(*there) is not None:
                turns[there] = turns[here] + 1
                queue.append(there)
    for dot in grid.spaces[::41]:
        needed = turns[grid.cell(dot)]
        for limit in range(max(1, needed - 1), needed + 1):
            key = hunt.first.keys[0]._replace(turns=range(1, limit + 1), finding_dots=[dot])
            assert can_reach(hunt.briefing, start, 25 * Fraction(str(dots)), key) == (limit == needed)


def test_check_says_what_would_spoil_a_hunt(foxhunt, write):
    def said(options):
        return foxhunt("check", write(HOMING | options)).stdout

    assert "cannot reach the beacon in time" in said({"beacon": "Yreka", "move": "50 km"})
    assert "rival cannot reach" in said({"beacon": "Yreka", "rival": {"start": "Indio", "arrives": 2}})
    assert "step: fit" in said({"zone": "USA"}) and "step: fit" in said({"zone": {"around": "San Diego", "radius": 15}})
    assert not re.search("Tip|Warning", said({}) + said({"zone": "USA", "rule": {"step": "fit"}}))


@pytest.mark.parametrize(
    ("options", "wanted"),
    [
        ({"beacons": ["decoy"]}, "no real beacon"),
        ({"beacon": "Fresno", "beacons": ["random"]}, "cannot be used together"),
        ({"beacons": ["random"] * 5}, "limit of 4"),
        ({"beacon": {"every": 2}}, "every goes with moves"),
        ({"beacon": {"moves": 50, "every": 12}}, "before this beacon would move"),
        ({"beacon": {"moves": 50, "every": 1}, "turns": 30}, "30 key maps"),
        ({"beacon": {"among": "A99"}}, "off the map"),
        ({"clues": [{"station": "Fresno", "signal": 2}]}, "no signal 2"),
        ({"events": "A storm"}, "does not say when or where"),
        ({"events": {"text": "A storm"}}, "either on a turn or at a place"),
        ({"events": {"turn": 13}}, "ends after turn 12"),
        ({"events": {"turn": 2, "effect": "slow"}}, "not one of the choices"),
        ({"events": None}, "needs its value"),
        ({"rival": None}, "needs its value"),
        ({"rival": {"arrives": 13}}, "ends after turn 12"),
        (
            {"places": [{"name": "Lair", "at": "M20", "gm_only": True}], "events": {"at": "Lair", "shown": True}},
            "this would show it",
        ),
        ({"solo": True, "jobs": True}, "cannot run `jobs`"),
        ({"solo": True, "linger": True}, "cannot run `linger`"),
        ({"solo": True, "beacons": ["random", "decoy"]}, "cannot run several `beacons`"),
        ({"solo": True, "events": {"turn": 2, "effect": "truth"}}, "cannot run the effect `truth`"),
    ],
)
def test_what_cannot_be_is_refused_by_name(deal, options, wanted):
    with pytest.raises(InputError, match=wanted):
        deal(HOMING | options)


def test_no_means_none(deal):
    assert deal(HOMING | {"rival": "no", "events": "no"}) == deal(HOMING)


def test_a_tabletop_gets_every_key(build):
    folder = build(HOMING | {"spacing": 100, "beacon": {"moves": 150, "every": 6}}, vtt=True)
    assert sorted(file.name for file in (folder / "gm/vtt").iterdir()) == ["key-signal-1-turn-7.png", "key.png"]
