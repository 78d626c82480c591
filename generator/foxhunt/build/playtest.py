"""Running a playtest: lines for the terminal, and a GM-only PDF saved in the scenario's folder."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from foxhunt.build import news, plans
from foxhunt.build.answers import ANSWERS
from foxhunt.build.batch import Batch, Source
from foxhunt.build.output import Output
from foxhunt.build.plans import Decision, Wish
from foxhunt.build.playtest_report import Results
from foxhunt.build.render import document
from foxhunt.build.run import PLAYTEST
from foxhunt.build.turns import turn_at
from foxhunt.encounters.playtest import Progress, report
from foxhunt.load.sources import Loaded, Overrides
from foxhunt.typeset.markup import unmarked


class Findings(NamedTuple):
    title: str
    figures: list[str]
    verdict: str
    advice: str  # the setting that would mend the pace, as a scenario writes it
    parties: list[dict[str, object]]
    report: Path
    pages: int
    news: list[str]

    @property
    def lines(self) -> list[str]:
        return [*self.figures, self.verdict, f"Charts, for the GM only: {self.report}", *self.news]


def playtest(
    source: Source, overrides: Overrides, output: Path, games: int, progress: Progress = lambda done, total: None
) -> Iterator[Findings]:
    """Playtest each scenario of a source, and yield its findings. Mistakes are raised at the end."""
    batch = Batch([source], overrides)
    for loaded in batch.scenarios.values():
        with batch.problems.at(), loaded.document.blamed(), turn_at(output / loaded.entry.stem):
            yield _playtest_one(loaded, output, games, progress)
    batch.problems.raise_any()


def _playtest_one(loaded: Loaded, output: Path, games: int, progress: Progress) -> Findings:
    """Play the deal that a build would print, save the report, and return the findings."""
    decision = plans.decide(loaded, output, Wish())
    if decision.refusal:
        raise decision.refusal
    setup = decision.plan.prepare(loaded)
    deal = decision.plan.deal(loaded, setup)
    stationery = loaded.stationery.for_deal(deal.code)
    simulation = loaded.encounter.simulation(setup, deal)
    results = Results(simulation, report(simulation, games, progress), games, stationery)

    pages = [page.printed() for page in results.pages()]
    folder = output / loaded.entry.stem
    set_aside = _save(document(PLAYTEST, pages, stationery), deal.code, decision, folder)
    return Findings(
        title=loaded.stationery.title,
        figures=results.lines(),
        verdict=unmarked(results.verdict()),
        advice=f"{simulation.setting}: {results.report.value}" if results.report.value else "",
        parties=results.figures(),
        report=folder / PLAYTEST,
        pages=len(pages),
        news=set_aside,
    )


def _save(report_pdf: bytes, code: str, decision: Decision, folder: Path) -> list[str]:
    """Add the report to the folder, whose deal stays as it is. Returns what to say of any file set aside."""
    output = Output(folder)
    output.stage({PLAYTEST: report_pdf})
    record = output.record.changed(playtest=code)
    if ANSWERS not in record.files:  # so that the first build makes the deal that was tested
        record = record.changed(origin=decision.record.origin, seed=decision.record.seed)
    return news.of_files(output.commit(record, keep=record.files), folder)
