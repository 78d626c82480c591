"""Dice, and their odds."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from foxhunt.chance import Stream


@dataclass(frozen=True)
class Dice:
    """Several like dice, added together."""

    count: int
    faces: int

    def __str__(self) -> str:
        return f"{self.count}D{self.faces}"

    @property
    def results(self) -> range:
        """Every total that can come up, lowest first."""
        return range(self.count, self.count * self.faces + 1)

    def roll(self, stream: Stream) -> int:
        total = self.count
        for _ in range(self.count):
            total += stream.below(self.faces)
        return total

    def chance(self, succeeds: Callable[[int], bool]) -> Fraction:
        ways = self._ways()
        successes = sum(count for total, count in ways.items() if succeeds(total))
        return Fraction(successes, ways.total())

    def _ways(self) -> Counter[int]:
        """How many ways there are to roll each total."""
        ways = Counter({0: 1})
        for _ in range(self.count):
            with_one_more: Counter[int] = Counter()
            for total, count in ways.items():
                for face in range(1, self.faces + 1):
                    with_one_more[total + face] += count
            ways = with_one_more
        return ways
