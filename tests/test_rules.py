import hashlib
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import oracles
from foxhunt.chance import Stream
from foxhunt.rules import triangulate
from foxhunt.rules.dice import Dice
from foxhunt.rules.homing import TICKS, Rule


@pytest.mark.parametrize(
    ("distance", "total", "dice", "exact", "said", "outcome"),
    [
        (200, 12, (3, 2), ("193.1", "239.1"), "193–239", "success by 1"),
        (100, 6, (10, 7, 1), ("102.85", "113.85"), "102–113", "failure by 3"),
    ],
)
def test_the_published_examples(foxhunt, distance, total, dice, exact, said, outcome):
    assert oracles.exact_band(Fraction(distance), total, dice)[1:] == tuple(map(Fraction, exact))
    result = foxhunt("reading", "--distance", str(distance), "--total", str(total), "--dice", ",".join(map(str, dice)))
    assert result.stdout.startswith(said)
    assert outcome in result.stdout


@pytest.mark.parametrize("words", [["--dice", "3,2"], ["--dice", "13,2,1"], ["--dice", "x"], ["--distance", "-4"]])
def test_impossible_readings_are_refused(foxhunt, words):
    result = foxhunt("reading", "--distance", "400", "--total", "5", *words)
    assert (result.exit_code, "Fix:" in result.stderr) == (2, True)


@given(
    st.fractions(0, 3000, max_denominator=2000),
    st.integers(-5, 25),
    st.tuples(st.integers(2, 12), st.integers(1, 10), st.integers(1, 6)),
    st.sampled_from([Fraction(1), Fraction(1, 10), Fraction("1.609344")]),
)
def test_integer_arithmetic_agrees_with_fractions(distance, total, dice, rounding):
    rule = Rule(rounding_km=rounding)
    reading = rule.read(distance, total - rule.target(distance), dice)
    assert (reading.success, reading.low * rounding, reading.high * rounding) == oracles.band(
        distance, total, dice, rounding
    )


@given(st.lists(st.integers(0, 90_000), min_size=1, max_size=40), st.integers(5, 22))
def test_every_success_can_cover_its_row(ticks, best):
    rule = Rule()
    rows = rule.rows(sorted(ticks), best)
    assert all(sum(row.near <= tick < row.far for row in rows) == 1 for tick in ticks)
    for row in rows:
        for total, width in product(range(row.target, best + 1, 3), (2, 3, 12)):
            bands = (oracles.band(row.distance_km, total, (width, face)) for face in range(1, 11))
            assert any(low * TICKS <= row.near and row.far <= high * TICKS for _, low, high in bands)


def test_a_stream_is_shake_256_of_its_name():
    assert Stream("seed", 3).raw(9) == hashlib.shake_256(b"seed\x1f3\x1e1").digest(9)


def test_dice_fall_as_counting_says():
    dice, stream = Dice(2, 6), Stream("fair")
    rolled = Counter(dice.roll(stream) for _ in range(36_000))
    ways = Counter(a + b for a, b in product(range(1, 7), repeat=2))
    assert sum((rolled[total] - 1000 * n) ** 2 / (1000 * n) for total, n in ways.items()) < 30
    assert all(dice.chance(t.__le__) == Fraction(sum(n for k, n in ways.items() if k >= t), 36) for t in range(15))


def test_search_bands():
    for distance, sensors in product(range(40), (1, 3, 5, 8, 10, 15, 20)):
        name = triangulate.search(distance, sensors).name
        assert name.replace("-", " ").capitalize() == oracles.band_name(distance, sensors)
    assert [triangulate.effective_sensors(3, sensible) for sensible in (True, False)] == [5, 3]
