"""House rules for a turn of Homing: what events, jobs and lingering can change."""

from fractions import Fraction
from typing import Literal

Effect = Literal["none", "short-move", "long-move", "no-reading", "extra-roll", "truth", "bearing", "true-range"]
# The effects that need a GM, and what a solo booklet draws in their place.
NEEDS_A_GM: dict[Effect, Effect] = {
    "no-reading": "none",
    "extra-roll": "long-move",
    "truth": "none",
    "bearing": "long-move",
    "true-range": "long-move",
}

# Of the usual move.
SHORT_MOVE = Fraction(1, 2)
LONG_MOVE = Fraction(3, 2)
RINGS_FALSE_WITHIN = Fraction(2, 3)

TRUE_RANGE_ERROR = Fraction(1, 20)  # a row of the tables is well within this of all its dots

JOBS: dict[str, Effect] = {"pilot": "long-move", "tuner": "extra-roll", "analyst": "truth"}
JOB_TARGET = 10  # a total of the published rule
