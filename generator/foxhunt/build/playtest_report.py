"""A playtest's results, in words for the terminal and as pages with charts."""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from foxhunt.encounters.playtest import NEVER, Curves, Report, Simulation
from foxhunt.typeset import flow, graphs, tables
from foxhunt.typeset.markup import unmarked
from foxhunt.typeset.page import Page
from foxhunt.typeset.stationery import Stationery
from foxhunt.typeset.tables import Column
from foxhunt.typeset.theme import Theme

VERDICT_SIZE = 1.15  # in body sizes
LEAST_CHART_HEIGHT = 15  # in table type sizes
# The chart of turns runs to whichever of these is later.
LIMITS_CHARTED = 2
TURNS_PAST_ADVICE = 2


class _Row(NamedTuple):
    """One party's figures, as they are printed."""

    party: str
    in_time: str
    median: str
    ninetieth: str


@dataclass(frozen=True)
class Results:
    """What came of playing a simulation `games` times with each party."""

    simulation: Simulation
    report: Report
    games: int
    stationery: Stationery

    @property
    def theme(self) -> Theme:
        return self.stationery.theme

    def lines(self) -> list[str]:
        """The figures, as plain text."""
        limit = self.simulation.limit
        unit = self.simulation.unit
        lines = [f"{self.games:,} simulated games for each party"]
        for row in self._rows():
            lines.append(
                f"{row.party}: found within {limit} {unit} in {row.in_time} of games; "
                f"median {row.median} {unit}, 90th percentile {row.ninetieth}"
            )
        lines += [unmarked(remark) for remark in self.simulation.remarks(self.theme)]
        return lines

    def figures(self) -> list[dict[str, object]]:
        """For other programs. A median is None if most games were given up."""
        found = []
        for party, played in self.report.games.items():
            median = played.percentile(0.5)
            row = {
                "name": party,
                "careful": party in self.simulation.careful,
                "won": played.chance(self.simulation.limit),
                "median": None if median == NEVER else int(median),
            }
            found.append(row)
        return found

    def pages(self) -> list[Page]:
        """The verdict, the figures and the charts, and then one game replayed on the map."""
        theme = self.theme
        columns = [Column(theme.plain("party"), share=3, align="left")]
        columns += [Column(theme.plain(key)) for key in ("in_time", "median", "ninetieth")]
        hidings = min(self.games, self.simulation.hidings)
        sheet = self.stationery.flow(theme.plain("file_playtest"))
        sheet.add(
            flow.panel(flow.para(self.verdict(), theme.body * VERDICT_SIZE)),
            flow.para(theme.rich("playtest_intro", games=f"{self.games:,}", hidings=hidings)),
            tables.table(columns, self._rows()),
            *(flow.para(remark) for remark in self.simulation.remarks(theme)),
        )
        charts = partial(self._charts, self._wins_by_turn(), self.simulation.odds(theme))
        sheet.fill(charts, least=LEAST_CHART_HEIGHT * theme.table)
        return [*sheet.pages, self.simulation.replay(self.stationery)]

    def _rows(self) -> list[_Row]:
        return [
            _Row(
                party=self._party_name(party),
                in_time=f"{played.chance(self.simulation.limit):.0%}",
                median=self._turns(played.percentile(0.5)),
                ninetieth=self._turns(played.percentile(0.9)),
            )
            for party, played in self.report.games.items()
        ]

    def _party_name(self, party: str) -> str:
        return self.theme.plain(f"party_{party}")

    def _turns(self, count: float) -> str:
        return f"{self.simulation.longest}+" if count == NEVER else f"{count:.0f}"

    def verdict(self) -> str:
        return self.theme.rich(
            f"verdict_{self.report.verdict}",
            setting=self.simulation.setting,
            value=self.report.value,
            games=f"{self.games:,}",
            chance=f"{self.report.chance:.0%}",
        )

    def _wins_by_turn(self) -> dict[str, dict[int, float]]:
        """For each party, the percentage of its games that it won on each turn."""
        wanted = max(LIMITS_CHARTED * self.simulation.limit, self.report.value + TURNS_PAST_ADVICE)
        turns = range(1, min(wanted, self.simulation.longest) + 1)
        wins = {}
        for party, played in self.report.games.items():
            counts = Counter(played.turns)
            wins[self._party_name(party)] = {turn: 100 * counts[turn] / self.games for turn in turns}
        return wins

    def _charts(self, wins: dict[str, dict[int, float]], odds: Curves, height: float) -> flow.Block:
        theme = self.theme
        after_last_turn = self.simulation.limit + 0.5
        bars = graphs.bars(
            height,
            across=theme.plain(f"axis_{self.simulation.unit}"),
            up=theme.plain("axis_games"),
            series=wins,
            mark=(theme.plain("limit"), after_last_turn),
        )
        return flow.stack(
            flow.heading(theme.plain("chart_turns")),
            bars,
            flow.heading(theme.plain("chart_odds")),
            graphs.lines(height, across=odds.across, up=odds.up, series=odds.lines),
        )
