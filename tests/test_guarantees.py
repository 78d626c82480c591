import hashlib
import json
import os
import socket
import subprocess
import sys
from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import oracles
from foxhunt import api
from foxhunt.errors import InputError
from reading import EXAMPLES, HOMING, ROOT, TRIANGULATE, all_faults, answers, contents, text

FIXED_MAP = {"terrain": {"seed": "map"}}

GOLDEN_FILE = ROOT / "tests/golden.json"
BUNDLED = {path.stem: path for path in EXAMPLES}
HUNT = {"encounter": "homing", "seed": "golden", "tables": 1}
SITREP = {"encounter": "triangulate", "seed": "golden"}
PILOTS = {"party": [{"name": "A", "skill": 3}, {"name": "B", "skill": 0}]}
# Every scenario whose deal is pinned: a bundled file, or settings.
GOLDEN_SCENARIOS = BUNDLED | {
    # The campaign's two hunts, as release 1.0 had them.
    "falling-star-1.0": {"encounter": "homing", "seed": "halcyon-one", "zone": "Iceland", "start": "Reykjavík"}
    | PILOTS,
    "white-noise-1.0": {"encounter": "homing", "seed": "halcyon-four", "start": "Tromsø", "clues": ["Alta", "Kiruna"]}
    | {"zone": ["Finnmark", "Troms", "Lapland, Finland", "Norrbotten"]}
    | PILOTS,
    "circle-around-town": HUNT | {"zone": {"around": "Nairobi", "radius": 400}, "start": "Nairobi"},
    "circle-at-sea": HUNT | {"zone": {"around": "56N 3E", "radius": 150}, "units": "nmi", "beacon": {"where": "sea"}},
    "circle-around-pole": HUNT | {"zone": {"around": "90N 0E", "radius": 1500}},
    "box": HUNT | {"zone": {"box": {"north": 48, "south": 44, "west": 5, "east": 14}}, "clues": ["Milan"]},
    "box-over-date-line": HUNT | {"zone": {"box": {"north": -14, "south": -22, "west": 175, "east": -172}}},
    "polygon-of-towns": HUNT | {"zone": {"polygon": ["Madrid", "Paris", "Rome"]}, "beacon": {"where": "anywhere"}},
    "polygon-concave": HUNT | {"zone": {"polygon": ["20S 120E", "20S 140E", "25S 130E", "30S 140E", "30S 120E"]}},
    # With no terrain given, the seed chooses the style.
    "all-defaults": SITREP,
    "default-terrain-decoy": SITREP | {"seed": "decoy", "decoy": {"real": 2}},
    "default-terrain-recon": SITREP | {"seed": "recon", "recon": {"sites": 4}},
    **{
        f"{grid}-{layout}": SITREP | {"seed": f"{grid} {layout}", "map": {"grid": grid}, "deployment": layout}
        for grid in ("hex", "hex-flat", "square")
        for layout in ("west-east", "south-north", "corners", "surrounded")
    },
}
FITTED_STEPS = {
    "1-falling-star": 24,
    "4-white-noise": 40,
    "witch-of-november": Fraction("25.749504"),
    "two-maydays": 24,
    "wandering-crown": Fraction("48.28032"),
}


def pinned(dealt):
    """A digest of all that must never change, with the hiding place in the clear."""
    if "beacon" in dealt:
        facts = [[(dot["name"], dot["row"]) for dot in dealt["dots"]], dealt["rows"], dealt["tables"], dealt["clues"]]
        if dealt["rival"] or dealt["events"]:
            facts += [dealt["keys"], dealt["rival"], dealt["events"]]
    else:
        spaces = [{key: space[key] for key in ("name", "distance", "terrain")} for space in dealt["spaces"]]
        facts = [spaces, *(dealt[key] for key in ("markers", "sites", "zones", "enemy_knows"))]
    digest = hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:16]
    return {"hidden": dealt.get("beacon") or dealt["objective"], "code": dealt["code"], "digest": digest}


def golden():
    return json.loads(GOLDEN_FILE.read_text())


@pytest.mark.parametrize("name", GOLDEN_SCENARIOS)
def test_golden_deals(deal, name):
    """Homing deals are those of the release that brought their settings, and nothing here rewrites them.

    After a deliberate change to the battle-map generators, rewrite the Triangulate entries with this, without -n:

        FOXHUNT_REWRITE_TRIANGULATE=1 pytest tests/test_guarantees.py -k golden
    """
    scenario = GOLDEN_SCENARIOS[name]
    dealt = deal(scenario) if isinstance(scenario, dict) else api.deal(api.load(scenario))
    if dealt["encounter"] == "homing":
        oracles.check_homing(dealt, step=FITTED_STEPS.get(name, 50))
    else:
        oracles.check_triangulate(dealt)
        if os.environ.get("FOXHUNT_REWRITE_TRIANGULATE") == "1":
            assert "PYTEST_XDIST_WORKER" not in os.environ, "workers would overwrite one another's entries"
            GOLDEN_FILE.write_text(json.dumps(golden() | {name: pinned(dealt)}, indent=1) + "\n", newline="\n")
    assert pinned(dealt) == golden()[name]


def test_every_golden_deal_has_its_scenario():
    assert golden().keys() == GOLDEN_SCENARIOS.keys()


@pytest.mark.parametrize(
    ("scenario", "one", "other"),
    [
        (HOMING | {"poster": "A3", "solo": True}, {"beacon": "Fresno"}, {"beacon": {"lat": 41, "lon": -121}}),
        (HOMING, {"seed": "a", "beacon": {"near_towns": 9}}, {"seed": "b", "notes": "Hidden", "tables": 2}),
        (HOMING, {}, {"places": [{"name": "Lair", "at": "37N 119W", "gm_only": True}], "beacon": "Lair"}),
        (TRIANGULATE, {"objective": "M12"}, {"objective": "random", "enemy_knows": "yes", "follow_on": "seize"}),
        (TRIANGULATE | FIXED_MAP | {"decoy": {"real": 2}}, {"seed": "a"}, {"seed": "b"}),
        (TRIANGULATE | {"recon": {"sites": 4}}, {"objective": "M12"}, {"objective": "T5"}),
    ],
)
def test_moving_the_secret_changes_no_player_file(build, scenario, one, other):
    first, second = build(scenario | one), build(scenario | other)
    assert pinned(answers(first))["hidden"] != pinned(answers(second))["hidden"]
    assert contents(first / "players") == contents(second / "players")


def test_clues_are_the_one_exception(build):
    first, second = (contents(build(HOMING | {"clues": ["Fresno"]}, seed=seed) / "players") for seed in "ab")
    assert [name for name in first if first[name] != second[name]] == ["clues.pdf"]


@pytest.mark.parametrize("scenario", [HOMING, TRIANGULATE | {"objective": "AB12"}])
def test_no_secret_in_player_files_or_the_terminal(foxhunt, write, tmp_path, scenario):
    path = write(scenario | {"seed": "swordfish", "notes": "Xyzzy"})
    said = "".join(foxhunt(command, path).output for command in ("build", "check", "playtest"))
    dealt = answers(folder := tmp_path / "output/game")
    place = dealt.get("objective") or f"{dealt['beacon']['lat']}"[:5]
    assert place not in said and "swordfish" not in said
    assert place in foxhunt("build", path, "--reveal").output
    for file in (folder / "players").iterdir():
        everything = file.name + text(file) + file.read_bytes().decode("latin-1")
        assert not any(secret in everything for secret in ("swordfish", "Xyzzy", dealt["code"], "GM ONLY"))


@pytest.mark.parametrize("scenario", [HOMING, TRIANGULATE | {"decoy": "yes"}])
def test_looks_move_nothing(build, scenario):
    changed = scenario | {"title": "Other", "paper": "A5", "theme": "large-print", "story": "New", "solo": True}
    assert answers(build(scenario)) == answers(build(changed))


def test_adding_a_table_moves_nothing(deal):
    four, five = deal(HOMING), deal(HOMING | {"tables": 5})
    assert five | {"tables": five["tables"][:4]} == four


def test_files_are_the_same_from_any_process_and_locale(tmp_path):
    for name, environment in (
        ("a", {"PYTHONHASHSEED": "1"}),
        ("b", {"PYTHONHASHSEED": "2", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}),
    ):
        command = [sys.executable, "-m", "foxhunt", "build", "date-line", "false-echoes", "-o", tmp_path / name]
        subprocess.run(command, env=os.environ | environment, check=True, capture_output=True)
    assert contents(tmp_path / "a") == contents(tmp_path / "b")


def test_a_build_opens_no_socket(build, monkeypatch):
    monkeypatch.setattr(socket.socket, "__init__", lambda *_, **__: pytest.fail("a socket was opened"))
    assert (build(HOMING | {"zone": "Peru", "start": "Lima"}) / "players/map.pdf").exists()


COMMON = {
    "paper": st.sampled_from(["letter", "a4", "a5", "legal"]),
    "theme": st.sampled_from(["default", "ink-saver", "large-print"]),
    "title": st.text("Aé Жω<>&*_{}", min_size=1, max_size=60),
    "party": st.lists(
        st.fixed_dictionaries({"name": st.just("P"), "skill": st.integers(-2, 7), "sensors": st.integers(1, 22)}),
        max_size=3,
    ),
}
KM_PER_UNIT = {"km": 1, "mi": 1.609344, "nmi": 1.852}
# From any atlas: the longer of each region's width and height, in km.
REGION_KM = {"Japan": 2400, "Malta": 35, "Norway": 1500, "Alaska": 3400}
# Centres by latitude and longitude, and the distance in km from each to the nearest ground of each kind.
NEAREST_KM = {
    (36.14, -5.35): {"land": 0, "sea": 0},  # Gibraltar
    (-16.8, 180): {"land": 0, "sea": 0},  # Taveuni, on the date line
    (23, 10): {"land": 0, "sea": 1200},  # the Sahara
    (-49, -123): {"land": 2700, "sea": 0},  # the South Pacific
    (90, 0): {"land": 700, "sea": 0},
}
RADII = st.sampled_from([900, 70, 10, 4000, 900, 70, 0, 9000])
GROUNDS = st.sampled_from(["land", "sea", "anywhere"])


def hunts(zones, grounds):
    required = {
        "encounter": st.just("homing"),
        "tables": st.just(1),
        "rival": st.just("yes"),
        "events": st.just("yes"),
        "zone": zones,
        "beacon": st.fixed_dictionaries({"where": grounds}),
    }
    optional = {
        "units": st.sampled_from(["mi", "nmi"]),
        "turns": st.sampled_from([12, 1, 5, 25, 40, 0]),
        "find_radius": st.sampled_from([30, 1, 200]),
    }
    return st.fixed_dictionaries(required, optional=COMMON | optional)


def circles(centres):
    return st.fixed_dictionaries({"around": centres.map(list), "radius": RADII})


HUNTS = st.one_of(
    hunts(circles(st.sampled_from(list(NEAREST_KM))), GROUNDS),
    hunts(circles(st.tuples(st.integers(-90, 90), st.integers(-180, 180))), st.just("anywhere")),
    hunts(st.sampled_from([*REGION_KM, "Atlantis"]), GROUNDS),
)
SITREPS = st.fixed_dictionaries(
    {
        "encounter": st.just("triangulate"),
        "terrain": st.just(FIXED_MAP["terrain"]),
        "map": st.fixed_dictionaries(
            {
                "grid": st.sampled_from(["hex", "hex-flat", "square"]),
                "columns": st.sampled_from(range(36, 8, -1)),
                "rows": st.sampled_from(range(30, 8, -1)),
            }
        ),
    },
    optional=COMMON
    | {
        "deployment": st.sampled_from(["south-north", "corners", "surrounded"]),
        "decoy": st.fixed_dictionaries({"markers": st.integers(8, 12), "real": st.integers(1, 3)}),
        "recon": st.just({"sites": 4}),
        "retreat": st.integers(1, 20),
        "solo": st.booleans(),
    },
)
BUILDS, REFUSED, UNJUDGED = "builds", "refused", "unjudged"


def hunt_verdict(scenario):
    """What the documented limits say of a hunt.

    Unjudged: a zone 110 to 215 find radii across, where the rounding of the spacing decides whether the dots pass
    their limit of 150 a side; and a beacon at sea in a region, which depends on how its outline follows the coast.
    """
    zone = scenario["zone"]
    ground = scenario["beacon"]["where"]
    unit_km = KM_PER_UNIT[scenario.get("units", "km")]
    if zone == "Atlantis" or scenario.get("turns") == 0:
        return REFUSED
    if isinstance(zone, str):
        across_km = REGION_KM[zone]
    else:
        radius_km = zone["radius"] * unit_km
        across_km = 2 * radius_km
        if not 1 <= radius_km <= 7500:
            return REFUSED
        if ground != "anywhere" and NEAREST_KM[tuple(zone["around"])][ground] > radius_km:
            return REFUSED
    if "find_radius" in scenario:
        find_radii_across = across_km / (scenario["find_radius"] * unit_km)
        if not 2 <= find_radii_across <= 215:
            return REFUSED
        if find_radii_across >= 110:
            return UNJUDGED
    if isinstance(zone, str) and ground == "sea":
        return UNJUDGED
    return BUILDS


def allied_zone(layout, grid, cells, columns, rows):
    depth_across = min(3, columns // 10)
    depth_down = min(3, rows // 10)
    if layout == "west-east":
        return [(x, y) for x, y in cells if x < depth_across and rows // 4 <= y < rows - rows // 4]
    if layout == "south-north":
        return [(x, y) for x, y in cells if y >= rows - depth_down and columns // 4 <= x < columns - columns // 4]
    if layout == "corners":
        return [(x, y) for x, y in cells if x < columns // 6 and y >= rows - 1 - max(2, rows // 6)]
    from_middle = oracles.walk(grid, [(columns // 2, rows // 2)], cells)
    return [cell for cell in cells if from_middle[cell] <= min(2, depth_across, depth_down)]


def sitrep_verdict(scenario):
    """What the documented limits say of a sitrep, whose hiding places lie 3 from the edges and 6 from the ADZ.

    Unjudged: a map with 1 to 8 such spaces for each thing to be placed, where the terrain decides whether they fit.
    """
    grid, columns, rows = (scenario["map"][key] for key in ("grid", "columns", "rows"))
    if min(columns, rows) < 10 or ("decoy" in scenario and "recon" in scenario):
        return REFUSED
    cells = {(x, y) for x in range(columns) for y in range(rows)}
    allied = allied_zone(scenario.get("deployment", "west-east"), grid, cells, columns, rows)
    from_adz = oracles.walk(grid, allied, cells)
    room = [(x, y) for x, y in cells if 3 <= x < columns - 3 and 3 <= y < rows - 3 and from_adz[x, y] >= 6]
    to_place = scenario["decoy"]["markers"] if "decoy" in scenario else 1
    if len(room) < to_place:
        return REFUSED
    return BUILDS if len(room) > 8 * to_place else UNJUDGED


def verdict(scenario):
    """Whether a scenario must build or must be refused, worked out with no help from the product."""
    if scenario.get("title", "untitled").isspace():
        return REFUSED
    return sitrep_verdict(scenario) if "map" in scenario else hunt_verdict(scenario)


@pytest.mark.parametrize("scenarios", [HUNTS, SITREPS], ids=["homing", "triangulate"])
def test_any_scenario_builds_soundly_or_is_refused_clearly(build, scenarios):
    verdicts = Counter()
    built = []

    @settings(max_examples=int(os.environ.get("FOXHUNT_EXAMPLES", 20)))
    @given(scenarios)
    def check(scenario):
        expected = verdict(scenario)
        verdicts[expected] += 1
        try:
            first, second = build(scenario, seed="a"), build(scenario, seed="b")
        except InputError as error:
            assert expected != BUILDS, f"a sound scenario was refused: {error}"
            assert all(problem.file and problem.line and problem.cause and problem.fix for problem in error.problems)
            return
        assert expected != REFUSED, "an unsound scenario was built"
        built.append(scenario)
        (oracles.check_triangulate if "map" in scenario else oracles.check_homing)(answers(first))
        assert contents(first / "players") == contents(second / "players")
        assert contents(first) == contents(build(scenario, seed="a"))
        assert all_faults(first) == []

    check()
    assert len(built) >= verdicts.total() / 3, verdicts
    assert verdicts[REFUSED] > 0, verdicts
    assert verdicts[UNJUDGED] <= verdicts.total() / 4, verdicts
