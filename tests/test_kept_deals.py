"""A deal once made is kept. A stored deal that no generator would make stands in for one from another release."""

import json
import shutil
import zipfile

import pytest
import yaml

import oracles
from foxhunt import api
from foxhunt.errors import InputError
from reading import TRIANGULATE, answers, contents, text, texts

HUNT = {"encounter": "homing", "seed": "sunday", "zone": "Iowa", "spacing": 40, "tables": 1}
SITREP = TRIANGULATE | {"map": {"columns": 20, "rows": 14, "space": "15 mm"}}
DECOY = TRIANGULATE | {"map": {"columns": 26, "rows": 18, "space": "15 mm"}, "decoy": {"markers": 8, "real": 2}}
BOTH = pytest.mark.parametrize("scenario", [HUNT, SITREP, DECOY], ids=["homing", "triangulate", "decoy"])


def seedless(scenario):
    return {key: value for key, value in scenario.items() if key != "seed"}


def placements(dealt):
    if "beacon" in dealt:
        return dealt["beacon"]
    terrain = [(space["terrain"], space.get("level", 0)) for space in dealt["spaces"]]
    return terrain, *(dealt[key] for key in ("zones", "objective", "markers", "sites"))


def holds_all_of(new, old):
    """Whether every field of an earlier answers.json is still there, with its value."""
    if isinstance(old, dict):
        return all(key == "format" or holds_all_of(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds_all_of, new, old))
    return new == old


@pytest.fixture
def foreign(foxhunt, write, tmp_path):
    """Builds a scenario, and then gives its folder the placements of another seed."""

    def built(scenario, name="game.yaml"):
        path = write(scenario, name)
        other = api.deal(api.load(path), seed="another release", output="nowhere")
        foxhunt("build", path)
        stored = tmp_path / "output" / path.stem / "gm/answers.json"
        mine = json.loads(stored.read_text())
        assert placements(mine) != placements(other)
        stored.write_text(json.dumps(other | {"seed": mine["seed"], "code": mine["code"]}))
        return placements(other)

    return built


@BOTH
def test_the_folders_deal_outlives_edits_that_it_does_not_depend_on(foxhunt, write, foreign, tmp_path, scenario):
    kept = foreign(scenario)
    path = write(scenario | {"title": "New", "paper": "A4", "party": [{"name": "A", "skill": 6}], "solo": True})
    assert foxhunt("build", path).exit_code == 0
    dealt = answers(tmp_path / "output/game")
    assert placements(dealt) == kept
    (oracles.check_homing if scenario is HUNT else oracles.check_triangulate)(dealt)
    assert api.deal(api.load(path)) == dealt
    foxhunt("playtest", path, "--games", "10")
    assert dealt["code"] in text(tmp_path / "output/game/gm/playtest.pdf")


@BOTH
@pytest.mark.parametrize("words", [["--redeal"], ["--seed", "new"]])
def test_redeal_and_a_new_seed_deal_afresh(foxhunt, foreign, tmp_path, scenario, words):
    foreign(scenario)
    said = foxhunt("build", "game.yaml", *words).stdout
    foxhunt("build", "game.yaml", *words, "-o", "fresh")
    assert answers(tmp_path / "output/game") == answers(tmp_path / "fresh/game")
    assert "The hiding place has moved" in said


@pytest.mark.parametrize(
    ("scenario", "edit"),
    [
        (HUNT, {"zone": ["Iowa", "Missouri"]}),
        (HUNT, {"start": "Ames"}),
        (HUNT, {"beacon": {"near_towns": 3}}),
        (HUNT, {"beacon": "Ames"}),
        (SITREP, {"terrain": "blank"}),
        (SITREP, {"deployment": "south-north"}),
        (SITREP, {"map": {"columns": 21, "rows": 14}}),
    ],
)
def test_a_setting_that_the_deal_depends_on_deals_afresh(foxhunt, write, foreign, tmp_path, scenario, edit):
    foreign(scenario)
    foxhunt("build", path := write(scenario | edit))
    assert answers(tmp_path / "output/game") == api.deal(api.load(path), output="nowhere")


def test_moving_the_objective_keeps_a_kept_map(foxhunt, write, foreign, tmp_path):
    terrain, *_ = foreign(SITREP)
    foxhunt("build", write(SITREP | {"objective": "K7"}))
    dealt = answers(tmp_path / "output/game")
    assert (placements(dealt)[0], dealt["objective"]) == (terrain, "K7")


def test_a_feature_comes_and_goes_on_a_kept_map(foxhunt, write, foreign, tmp_path):
    kept = foreign(DECOY)
    foxhunt("build", write(DECOY | {"terrain": {"features": [{"kind": "hazard", "at": "Z1:Z2"}]}}))
    edited = answers(tmp_path / "output/game")
    assert (edited["spaces"][25]["terrain"], placements(edited)[1:]) == ("hazard", kept[1:])
    foxhunt("build", write(DECOY))
    assert placements(answers(tmp_path / "output/game")) == kept


def test_an_objective_that_a_feature_covers_moves(foxhunt, write, tmp_path):
    foxhunt("build", write(SITREP))
    space = answers(tmp_path / "output/game")["objective"]
    said = foxhunt("build", write(SITREP | {"terrain": {"features": [{"kind": "tower", "at": space}]}})).stdout
    assert answers(tmp_path / "output/game")["objective"] != space
    assert "The hiding place has moved" in said


def test_digests_keep_their_spelling(foxhunt, write, tmp_path):
    """Users' folders and packs hold these. If one changes, their deals are dealt again."""
    hunt = HUNT | {"start": "Ames", "beacon": {"away_from_towns": "5 mi"}}
    foxhunt("build", write(hunt, "a.yaml"), write(DECOY, "b.yaml"))
    digests = [json.loads((tmp_path / "output" / name / ".foxhunt.json").read_text())["digests"] for name in "ab"]
    assert digests == [
        {"beacon": "2127ac928d868412"},
        {"map": "48866f35fd103b2f", "markers": "24a41b4c3d6dca4a", "secret": "092dbdcb0bc12c32"},
    ]


@BOTH
def test_deal_takes_one_from_anywhere_and_the_folder_then_keeps_it(foxhunt, write, tmp_path, scenario):
    path = write(scenario)
    foxhunt("build", path, "--seed", "theirs", "--deals", "2", "-o", "theirs")
    given = tmp_path / "theirs/game/gm/deal-002/answers.json"
    for words in (["--deal", given], []):
        assert foxhunt("build", path, *words).exit_code == 0
        assert answers(tmp_path / "output/game") == json.loads(given.read_text())
    assert (tmp_path / "output/game/gm/gm.pdf").read_bytes() == given.with_name("gm.pdf").read_bytes()


@pytest.mark.parametrize(
    ("dealt_for", "used_for", "wanted"),
    [
        (HUNT, HUNT | {"zone": "Ohio"}, "outside the zone"),
        (HUNT, HUNT | {"beacon": "Ames"}, "not where the scenario puts it"),
        (HUNT, HUNT | {"zone": {"invent": "x"}}, "another kind of world"),
        (HUNT, SITREP, "another kind of encounter"),
        (SITREP, DECOY, "its map is 20 x 14 hex"),
        (DECOY, DECOY | {"decoy": {"markers": 8, "real": 3}}, "markers"),
    ],
)
def test_a_deal_that_does_not_fit_is_refused(foxhunt, write, tmp_path, dealt_for, used_for, wanted):
    given = write(json.dumps(api.deal(api.load(write(dealt_for)))), "given.json")
    result = foxhunt("build", write(used_for), "--deal", given)
    assert (result.exit_code, wanted in result.stderr, (tmp_path / "output").exists()) == (2, True, False)


@pytest.mark.parametrize(
    "change",
    [{"format": 3}, {"seed": 1}, {"spaces": []}, {"objective": "ZZ99"}, {"zones": None}, {"markers": [1]}, {"deal": 0}],
)
def test_a_damaged_deal_is_a_message_and_nothing_is_lost(foxhunt, write, tmp_path, change):
    foxhunt("build", path := write(SITREP))
    stored = write(json.dumps(answers(tmp_path / "output/game") | change), "output/game/gm/answers.json")
    damaged, before = stored.read_bytes(), contents(tmp_path / "output")
    result = foxhunt("build", path)
    assert (result.exit_code, "answers.json" in result.stderr, contents(tmp_path / "output")) == (2, True, before)
    assert foxhunt("build", path, "--redeal").exit_code == 0
    assert damaged in contents(tmp_path / "output/game/set-aside").values()


@BOTH
def test_a_pack_carries_its_deals(foxhunt, write, foreign, tmp_path, scenario):
    write({"title": "One", "scenarios": ["game.yaml"]}, "one/pack.yaml")
    kept = foreign(scenario, "one/game.yaml")
    foxhunt("pack", "one", "-o", "one.zip")
    party = write("party: [{name: Birch, skill: 5}]", "us.yaml")
    foxhunt("build", "one.zip", "-o", "friend", "--party", party)
    assert placements(answers(tmp_path / "friend/game")) == kept
    foxhunt("build", "one.zip", "-o", "friend", "--seed", "ours")
    assert placements(answers(tmp_path / "friend/game")) != kept
    foxhunt("build", "one.zip", "-o", "friend")
    assert placements(answers(tmp_path / "friend/game")) == kept


def test_the_api_deals_a_packs_scenario_as_it_builds_it(write, tmp_path):
    write({"title": "One", "scenarios": ["game.yaml"]}, "one/pack.yaml")
    path = write(SITREP, "one/game.yaml")
    api.build(path, tmp_path / "out", seed="new")
    assert api.deal(api.load(path), seed="new") == answers(tmp_path / "out/game")


def test_check_uses_the_deal_of_a_seedless_file(foxhunt, write, tmp_path):
    foxhunt("build", write(seedless(SITREP)), "-o", "mine")
    dealt = answers(tmp_path / "mine/game")
    searches = [{"at": s["name"], "answer": oracles.band_name(s["distance"], 10)} for s in dealt["spaces"][::15]]
    assert foxhunt("check", write(seedless(SITREP) | {"searches": searches}), "-o", "mine").exit_code == 0


def test_redeal_gives_a_seedless_file_a_new_seed_that_it_then_keeps(foxhunt, write, tmp_path):
    def seed(*words):
        foxhunt("build", write(seedless(SITREP)), *words)
        return answers(tmp_path / "output/game")["seed"]

    assert seed() != seed("--redeal") == seed()


@BOTH
@pytest.mark.parametrize("seed", [None, 'ß "007" \\ **x**', "مرحبا"])
def test_the_seed_on_the_cheat_sheet_restores_the_game(build, scenario, seed):
    lost = build(seedless(scenario), seed=seed)
    printed = texts(lost / "gm/gm.pdf")[0].partition("Seed ")[2].partition(". With the scenario")[0]
    assert answers(build(yaml.safe_dump(seedless(scenario)) + f"seed: {printed}")) == answers(lost)


def test_a_rebuild_says_what_to_reprint_and_never_where(foxhunt, write, tmp_path):
    assert "Reprint" not in foxhunt("build", write(SITREP)).stdout
    assert "Nothing needs printing again" in foxhunt("build", "game.yaml").stdout
    said = foxhunt("build", write(SITREP | {"story": "New"})).stdout
    assert "Reprint: players/briefing.pdf\n" in said and "has not moved" in said
    said = foxhunt("build", write(SITREP | {"story": "New", "objective": "Q13"})).stdout
    assert "Reprint: gm/gm.pdf\n" in said and "has moved" in said and "Q13" not in said


@pytest.mark.parametrize("source", ["hunt.yaml", "seedless.yaml", "decoy.yaml", "two.zip"])
def test_what_release_one_dealt_is_adopted_whole(foxhunt, release_one, source):
    before = {path: json.loads(path.read_text()) for path in release_one.rglob("answers.json")}
    deals = ["--deals", "2"] if source == "decoy.yaml" else []
    for _ in range(2):
        result = foxhunt("build", source, *deals)
        assert (result.exit_code, "has moved" in result.stdout, "set aside" in result.stdout) == (0, False, False)
        assert all(holds_all_of(json.loads(path.read_text()), old) for path, old in before.items())
    assert 2 in [json.loads(path.read_text())["format"] for path in before]


def test_a_pack_from_release_one_opens_with_its_homing_deal(foxhunt, release_one, tmp_path):
    assert foxhunt("build", "two.zip", "-o", "new").exit_code == 0
    assert holds_all_of(answers(tmp_path / "new/island"), answers(release_one / "island"))


def test_an_answers_file_from_release_one_reprints_anywhere(foxhunt, release_one, tmp_path):
    shutil.copy(release_one / "decoy/gm/answers.json", "saved.json")
    assert foxhunt("build", "decoy.yaml", "--deal", "saved.json", "-o", "new").exit_code == 0
    assert holds_all_of(answers(tmp_path / "new/decoy"), answers(release_one / "decoy"))


@pytest.mark.parametrize(
    ("name", "edit"),
    [("hunt", {"seed": "new"}), ("hunt", {"zone": "USA", "spacing": 300}), ("decoy", {"map": {"columns": 28}})],
)
def test_a_release_one_deal_that_no_longer_fits_is_set_aside(foxhunt, write, release_one, tmp_path, name, edit):
    old, pages = answers(release_one / name), (release_one / name / "gm/gm.pdf").read_bytes()
    path = write(yaml.safe_load((tmp_path / f"{name}.yaml").read_text()) | edit, f"{name}.yaml")
    assert foxhunt("build", path).exit_code == 0
    assert answers(release_one / name) == api.deal(api.load(path), output="nowhere")
    shelf = release_one / name / "set-aside" / f"deal-{old['code']}"
    assert json.loads((shelf / "answers.json").read_text()) == old
    assert zipfile.ZipFile(shelf / "pages.zip").read("gm/gm.pdf") == pages


def test_a_feature_from_release_one_can_be_removed(foxhunt, write, release_one, tmp_path):
    foxhunt("build", "seedless.yaml")
    assert answers(release_one / "seedless")["spaces"][7]["terrain"] == "water"
    write(yaml.safe_load((tmp_path / "seedless.yaml").read_text()) | {"terrain": "canyon"}, "seedless.yaml")
    foxhunt("build", "seedless.yaml")
    assert answers(release_one / "seedless")["spaces"][7]["terrain"] == "open"


@pytest.mark.parametrize("stranger", [seedless(HUNT) | {"title": "Old Hunt"}, HUNT, SITREP])
def test_a_release_one_folder_is_not_taken_over(write, release_one, stranger):
    before = contents(release_one)
    with pytest.raises(InputError, match="another scenario"):
        api.build(write(stranger, "elsewhere/hunt.yaml"), release_one)
    assert contents(release_one) == before


def test_a_kept_beacon_follows_a_place_that_its_own_place_stands_at(write, tmp_path):
    def beacon(camp):
        places = [{"name": "Camp", "at": camp}, {"name": "Base", "at": "Camp"}]
        api.build(
            write({"encounter": "homing", "seed": "x", "zone": "Iowa", "places": places, "beacon": "Base"}), tmp_path
        )
        return answers(tmp_path / "game")["beacon"]

    assert [beacon("42N 93W"), beacon("42N 95W")] == [{"lat": 42, "lon": -93}, {"lat": 42, "lon": -95}]
