"""Homing in other game systems, units and genres."""

import re
from itertools import product

import pytest

import oracles
from foxhunt.errors import InputError
from reading import HOMING, all_faults, answers, contents, lines, text, texts

PUBLISHED_ODDS = [ways / 36 for ways in (33, 30, 26, 21, 15, 10, 6, 3, 1)]  # at +3, for each step of distance
RESULTS = {
    "traveller": [one + other + 2 for one, other in product(range(1, 7), repeat=2)],
    "d20": [roll + 5 for roll in range(1, 21)],
    "percentile": [55 - roll for roll in range(1, 101)],
}
WIDE_PARTIES = {"traveller": (-3, 6), "d20": (-2, 17), "percentile": (5, 120)}


@pytest.mark.parametrize("system", RESULTS)
def test_a_preset_has_about_the_published_odds(deal, system):
    dealt = deal(HOMING | {"system": system, "party": ["Usual"]})
    oracles.check_homing(dealt)
    cells = dealt["tables"][0]["cells"]
    for step, published in enumerate(PUBLISHED_ODDS):
        row = next(row["row"] for row in dealt["rows"] if row["distance_km"] // 50 == step)
        needed = min(cell["total"] for cell in cells if cell["row"] == row and cell["success"])
        odds = sum(result >= needed for result in RESULTS[system]) / len(RESULTS[system])
        assert odds == pytest.approx(published, abs=0.09)


@pytest.mark.parametrize("system", RESULTS)
@pytest.mark.parametrize("wide", [False, True])
def test_a_preset_has_at_most_fifteen_columns(deal, system, wide):
    party = [{"name": "A", "skill": skill} for skill in WIDE_PARTIES[system]] if wide else []
    dealt = deal(HOMING | {"system": system, "party": party, "tables": 1, "clues": ["Fresno"]})
    oracles.check_homing(dealt)
    first_row = [cell for cell in dealt["tables"][0]["cells"] if cell["row"] == 1]
    assert len(first_row) <= 15 and not first_row[0]["success"]


@pytest.mark.parametrize(
    ("system", "skill", "roll", "heads"),
    [
        ("traveller", 2, "2D6 + Sensors", "4 5 6"),
        ("d20", 5, "D20 + Sensors", "5–6 7–8 9–10"),
        ("percentile", "60%", "D100 against Sensors", "−40…−31 −30…−21 −20…−11 −10…−1 +0…+9"),
    ],
)
def test_the_pages_speak_the_system(build, system, skill, roll, heads):
    folder = build(HOMING | {"system": {"name": system, "skill": "Sensors"}, "party": [{"name": "A", "skill": skill}]})
    path = folder / "gm/gm.pdf"
    assert roll in text(folder / "players/briefing.pdf") and roll in texts(path)[0]
    head = next(row for row in lines(path, 2) if row[0]["text"] == "Row")
    assert " ".join(word["text"] for word in head[1:]).startswith(heads)
    assert len(texts(path)) == 6 and all_faults(folder) == []


@pytest.mark.parametrize(
    ("zone", "spacing"), [("California", 25), ("USA", 100), ({"around": "Paris", "radius": 15}, 0.8)]
)
def test_a_fitted_step_is_two_dots(deal, zone, spacing):
    hunt = HOMING | {"zone": zone, "start": None, "tables": 1}
    assert deal(hunt | {"rule": {"step": "Fit"}}) == deal(hunt | {"rule": {"step": 2 * spacing}})


def test_units_of_the_gms_own(build):
    units = {"name": "days' ride", "length": "40 km", "one": "day's ride"}
    hunt = HOMING | {"units": units, "rule": {"step": "1 day’s ride"}, "move": "4 days ride", "rings": "120 km"}
    folder = build(hunt | {"solo": True})
    oracles.check_homing(answers(folder), step=40)
    assert "4 days' ride" in text(folder / "players/briefing.pdf") and "1 day's ride" in text(folder / "gm/gm.pdf")
    assert "every 3 days' ride" in text(folder / "players/range-rings.pdf")
    assert not any(re.search(r"\bkm\b", text(file)) for file in folder.rglob("*.pdf"))
    assert all_faults(folder) == []


def test_a_league_is_three_miles(deal):
    assert deal(HOMING | {"units": "Leagues", "find_radius": 5})["find_radius_km"] == pytest.approx(15 * 1.609344)


@pytest.mark.parametrize(
    ("options", "wanted"),
    [
        ({"units": "milse"}, 'did you mean "mile'),
        ({"units": "days' ride"}, "length: 40 km"),
        ({"units": {"name": "li", "length": 500}}, "needs a unit"),
        ({"move": "3 parsecs"}, "not a distance"),
        ({"system": "d20", "rule": {"check_dice": "3d6"}}, "the d20 system sets this"),
        ({"party": [{"name": "A", "skill": 60}]}, "-10 to 30 in the a-time-of-war system"),
        ({"system": "percentile", "party": [{"name": "A", "skill": -1}]}, "1 to 150"),
        ({"system": "gurps"}, "not one of the choices"),
    ],
)
def test_mistakes(deal, options, wanted):
    with pytest.raises(InputError, match=wanted):
        deal(HOMING | options)


@pytest.mark.parametrize("solo", [False, True])
def test_a_wizard_hears_of_no_radio(build, solo):
    with_a_gm = {} if solo else {"jobs": True, "beacons": ["random", "decoy"]}
    hunt = HOMING | {"genre": "fantasy", "solo": solo, "events": "yes", "rival": "yes", "clues": ["Fresno"]}
    folder = build(hunt | with_a_gm)
    everything = " ".join(text(file) for file in folder.rglob("*.pdf")).lower()
    assert "journey log" in everything and "relic" in everything
    assert (
        re.findall(r"flight|beacon|signal|transmit|receiver|radio|station|pilot|operator|headphone", everything) == []
    )


def test_a_theme_outranks_the_genre_and_neither_moves_the_deal(build, write):
    write({"wording": {"word_beacon": "dragon"}}, "theme.yaml")
    folder = build(HOMING | {"genre": "fantasy", "theme": "theme.yaml"})
    assert "The dragon is" in text(folder / "gm/gm.pdf") and "Journey log" in text(folder / "players/briefing.pdf")
    assert contents(folder)["gm/answers.json"] == contents(build(HOMING))["gm/answers.json"]
