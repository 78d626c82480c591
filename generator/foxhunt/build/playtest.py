"""A playtest's results: lines for the terminal, and a GM-only PDF with charts."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from foxhunt.build import run
from foxhunt.build.output import Output
from foxhunt.encounters.playtest import NEVER, Report, Simulation, report
from foxhunt.errors import Problems
from foxhunt.load.sources import Loaded, Overrides
from foxhunt.paper import charts, flow, pdf, tables
from foxhunt.paper.markup import unmarked
from foxhunt.paper.page import Page
from foxhunt.paper.stationery import Stationery, numbered
from foxhunt.paper.tables import Column
from foxhunt.paper.theme import Theme


def playtest(source: run.Source, folder: Path, overrides: Overrides, games: int) -> Iterator[tuple[str, list[str]]]:
    """Yields each scenario's title and findings."""
    problems = Problems()
    for loaded in run.load_all([source], overrides, problems)[0].values():
        with problems.at(), loaded.document.blamed():
            yield loaded.stationery.title, _one(loaded, Output(folder / loaded.entry.stem), games)
    problems.raise_any()


def _one(loaded: Loaded, output: Output, games: int) -> list[str]:
    theme, (seed, notes) = loaded.stationery.theme, run.seed_for(loaded, output)
    setup = loaded.prepare(seed)
    stationery = replace(loaded.stationery, code=loaded.encounter.deal(setup, 1).code)
    simulation = loaded.encounter.simulation(setup)
    found = report(simulation, games)
    pages = [page.printed() for page in (*_pages(simulation, found, games, stationery), simulation.replay(stationery))]
    try:
        output.stage(
            {run.PLAYTEST: pdf.write(numbered(pages, theme), f"{stationery.title}: {theme.words('file_playtest')}")}
        )
        (path,) = output.commit(notes | {"playtest": stationery.code}, keep=lambda name: True)
    finally:
        output.discard()
    unit = simulation.unit
    lines = [
        f"{party}: found within {simulation.limit} {unit} in {chance} of games; "
        f"median {median} {unit}, 90th percentile {ninetieth}"
        for party, chance, median, ninetieth in _rows(simulation, found, theme)
    ]
    return [
        f"{games:,} simulated games for each party",
        *lines,
        *map(unmarked, simulation.remarks(theme)),
        unmarked(_verdict(simulation, found, games, theme)),
        f"Charts, for the GM only: {path}",
    ]


def _rows(simulation: Simulation, found: Report, theme: Theme) -> list[list[str]]:
    def turns(count: float) -> str:
        return f"{simulation.longest}+" if count == NEVER else f"{count:.0f}"

    return [
        [
            theme.words(f"party_{party}"),
            f"{games.chance(simulation.limit):.0%}",
            turns(games.percentile(0.5)),
            turns(games.percentile(0.9)),
        ]
        for party, games in found.games.items()
    ]


def _verdict(simulation: Simulation, found: Report, games: int, theme: Theme) -> str:
    return theme.say(
        f"verdict_{found.verdict}",
        setting=simulation.setting,
        value=found.value,
        games=f"{games:,}",
        chance=f"{found.chance:.0%}",
    )


def _pages(simulation: Simulation, found: Report, games: int, stationery: Stationery) -> list[Page]:
    theme = stationery.theme
    heads = [
        Column(theme.words("party"), 3, "left"),
        *(Column(theme.words(key)) for key in ("in_time", "median", "ninetieth")),
    ]
    sheet = stationery.flow(theme.words("file_playtest")).add(
        flow.panel(flow.para(_verdict(simulation, found, games, theme), theme.body * 1.15)),
        flow.para(theme.say("playtest_intro", games=f"{games:,}", hidings=min(games, simulation.hidings))),
        tables.table(heads, _rows(simulation, found, theme)),
        *map(flow.para, simulation.remarks(theme)),
    )
    last = min(simulation.longest, max(2 * simulation.limit, found.value + 2))
    shares = {}
    for party, played in found.games.items():
        counts = Counter(played.turns)
        shares[theme.words(f"party_{party}")] = {turn: 100 * counts[turn] / games for turn in range(1, last + 1)}
    odds = simulation.odds(theme)

    def both(height: float) -> flow.Block:
        return flow.stack(
            flow.heading(theme.words("chart_turns")),
            charts.bars(
                height,
                theme.words(f"axis_{simulation.unit}"),
                theme.words("axis_games"),
                shares,
                (theme.words("limit"), simulation.limit + 0.5),
            ),
            flow.heading(theme.words("chart_odds")),
            charts.lines(height, *odds),
        )

    sheet.fill(both, 15 * theme.table)
    return sheet.pages
