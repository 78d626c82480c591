"""Game systems. Each turns its own check into a total of the published rule, so one rule and one table serve all."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from foxhunt.chance import Stream
from foxhunt.rules.dice import Dice
from foxhunt.rules.homing import Rule

MOST_COLUMNS = 15
BONUSES = range(-10, 31)


class System(NamedTuple):
    """A check's result is its roll plus the skill or, in a system that rolls under, how far under it is."""

    dice: Dice
    usual_skill: int  # has about the odds that +3 has in the published rule
    ordinary_skills: tuple[int, ...]  # what the tables serve when no party is given
    easiest: int = Rule.base_target  # the result that succeeds at no distance
    per_total: int = 1  # how many results share a total
    rolls_under: bool = False
    skills: range = BONUSES
    most_columns: int | None = MOST_COLUMNS

    def result(self, roll: int, skill: int) -> int:
        return skill - roll if self.rolls_under else roll + skill

    def total(self, result: int) -> int:
        return Rule.base_target + (result - self.easiest) // self.per_total

    def results(self, total: int) -> range:
        """The results that give a total."""
        least = self.easiest + (total - Rule.base_target) * self.per_total
        return range(least, least + self.per_total)

    def total_for(self, roll: int, skill: int) -> int:
        return self.total(self.result(roll, skill))

    def roll(self, skill: int, stream: Stream) -> int:
        """The total of one check."""
        return self.total_for(self.dice.roll(stream), skill)


PUBLISHED = "a-time-of-war"
SYSTEMS = {
    PUBLISHED: System(Rule.check_dice, usual_skill=3, ordinary_skills=(0, 3, 5), most_columns=None),
    "traveller": System(Dice(2, 6), usual_skill=2, ordinary_skills=(0, 2, 4), easiest=6),
    "d20": System(Dice(1, 20), usual_skill=5, ordinary_skills=(1, 5, 8), easiest=9, per_total=2),
    "percentile": System(
        Dice(1, 100),
        usual_skill=55,
        ordinary_skills=(40, 55, 70),
        easiest=-30,
        per_total=10,
        rolls_under=True,
        skills=range(1, 151),
    ),
}


@dataclass(frozen=True)
class Check:
    """A system as one party rolls it."""

    system: System
    skills: Sequence[int]

    @cached_property
    def totals(self) -> range:
        """The totals that have a column. Where there would be too many, the lowest still fails at any distance."""
        system = self.system
        extremes = (system.dice.results[0], system.dice.results[-1])
        rolled = [system.total_for(roll, skill) for roll in extremes for skill in self.skills]
        lowest, highest = min(rolled), max(rolled)
        if not system.most_columns:
            return range(lowest, highest + 1)
        first = max(lowest, min(highest + 1 - system.most_columns, Rule.base_target - 1))
        return range(first, min(highest + 1, first + system.most_columns))

    def column(self, total: int) -> int:
        """A total that is off the table counts as the nearest that is on it."""
        return min(max(total, self.totals[0]), self.totals[-1])

    def roll(self, skill: int, stream: Stream) -> int:
        return self.column(self.system.roll(skill, stream))

    def chance(self, skill: int, target: int) -> Fraction:
        """The chance that a check's column reaches a target."""
        system = self.system
        return system.dice.chance(lambda roll: self.column(system.total_for(roll, skill)) >= target)
