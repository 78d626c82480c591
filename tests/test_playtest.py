import json
import re
from itertools import pairwise
from typing import get_args

import pytest

import oracles
from foxhunt import api, bundled
from foxhunt.build.plans import Plan
from foxhunt.encounters.playtest import report
from foxhunt.encounters.scenario import Genre
from foxhunt.encounters.triangulate.public.landscape.styles import STYLES
from foxhunt.rules.systems import SYSTEMS
from reading import EXAMPLES, HOMING, TRIANGULATE, all_faults, answers, texts


def simulation(path):
    loaded = api.load(path)
    plan = Plan(loaded.seed)
    setup = plan.prepare(loaded)
    return loaded.encounter.simulation(setup, plan.deal(loaded, setup))


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_bundled_scenarios_are_well_paced(path):
    assert report(simulation(path), 300).verdict == "fine"


def test_california_plays_as_the_house_defaults_expect(write):
    games = report(simulation(write({"encounter": "homing", "seed": 1, "zone": "California"})), 400).games
    assert 5 <= games["careful"].percentile(0.5) <= 7 and 8 <= games["careful"].percentile(0.9) <= 11
    assert 0.6 < games["trusting"].chance(12) < 0.8


@pytest.mark.parametrize(
    ("scenario", "verdict"),
    [
        (HOMING | {"turns": 4}, "short"),
        (HOMING | {"turns": 40}, "long"),
        (TRIANGULATE | {"retreat": 1}, "short"),
        (TRIANGULATE | {"retreat": 25}, "long"),
    ],
)
def test_the_advice_mends_the_game(foxhunt, write, scenario, verdict):
    said = foxhunt("playtest", write(scenario), "--games", "150").stdout
    setting, value = re.search(rf"Too {verdict}.*Set (\w+): (\d+)", said).groups()
    assert "Well paced" in foxhunt("playtest", write(scenario | {setting: int(value)}), "--games", "150").stdout


@pytest.mark.parametrize("scenario", [HOMING, TRIANGULATE | {"recon": "yes"}])
def test_the_report_is_for_the_gm_and_goes_when_stale(foxhunt, write, tmp_path, scenario):
    for words in (["build"], ["playtest", "--games", "50"], ["build"]):
        foxhunt(*words, write(scenario))
    folder = tmp_path / "output/game"
    pages = texts(folder / "gm/playtest.pdf")
    assert len(pages) == 2 and all(f"GM ONLY · Deal {answers(folder)['code']}" in page for page in pages)
    assert all_faults(folder / "gm") == []
    foxhunt("build", write(scenario), "--seed", "new")
    assert not (folder / "gm/playtest.pdf").exists()


def test_simulated_mechs_keep_to_their_speed_and_win_fairly(write, deal):
    scenario = TRIANGULATE | {"party": [{"name": "A", "speed": 3}], "objective": "T9"}
    cells = [oracles.cell_of(space["name"]) for space in deal(scenario)["spaces"]]
    rounds, steps = simulation(write(scenario)).game("fighting", 0)
    route = [cells[step.space] for step in steps]
    assert len(route) == rounds + 1
    strides = [oracles.walk("hex", [a], set(cells))[b] for a, b in pairwise(route)]
    assert all(stride <= (3 if step.acted else 6) for stride, step in zip(strides, steps[1:], strict=True))
    assert max(strides) > 3
    assert oracles.walk("hex", [route[-1]], set(cells))[oracles.cell_of("T9")] <= 2


@pytest.mark.parametrize("duration", ["short", "medium"])
@pytest.mark.parametrize("variant", [{}, {"decoy": "yes"}, {"recon": "yes"}], ids=["search", "decoy", "recon"])
def test_the_defaults_make_a_game(write, variant, duration):
    for seed, (sensors, mechs) in enumerate([(5, 3), (5, 1), (8, 2), (10, 4), (15, 3), (20, 5)]):
        party = [{"name": f"Mech {number}", "sensors": sensors} for number in range(mechs)]
        game = simulation(write(TRIANGULATE | variant | {"seed": seed, "duration": duration, "party": party}))
        for played in report(game, 50).games.values():
            assert played.chance(game.limit) >= 0.8 and played.percentile(0.5) >= 2, (seed, played)


def test_figures_as_json(foxhunt):
    for example, careful in (("blind-drop", [True, True]), ("california", [False, True])):
        parties = json.loads(foxhunt("playtest", example, "--json", "--games", "20").stdout)["parties"]
        assert [party["careful"] for party in parties] == careful
        assert all(party["name"] and 0.4 < party["won"] <= 1 and 2 <= party["median"] <= 9 for party in parties)


def test_check_names_a_fix_for_a_hopeless_game(foxhunt, write):
    result = foxhunt("check", write(TRIANGULATE | {"retreat": 2}))
    assert result.exit_code == 0 and "hopeless" in result.output
    rounds = int(re.search(r"`retreat: (\d+)`", result.output)[1])
    assert "hopeless" not in foxhunt("check", write(TRIANGULATE | {"retreat": rounds})).output
    assert "hopeless" not in foxhunt("check", write(TRIANGULATE | {"retreat": "none"})).output


def test_the_examples_show_every_style_genre_system_and_variant():
    scenarios = [api.load(path).scenario for path in bundled.SCENARIOS.glob("*.yaml")]
    hunts = [scenario for scenario in scenarios if scenario.encounter == "homing"]
    sitreps = [scenario for scenario in scenarios if scenario.encounter == "triangulate"]
    assert {sitrep.terrain.style for sitrep in sitreps} >= STYLES.keys()
    assert {sitrep.variant for sitrep in sitreps} == {"search", "decoy", "recon"}
    assert {hunt.genre for hunt in hunts} == set(get_args(Genre))
    assert {hunt.system.name for hunt in hunts} == SYSTEMS.keys()
