"""A whole build: every source is loaded, dealt, rendered and written."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from foxhunt import limits
from foxhunt.build import news, plans, workers
from foxhunt.build.batch import Batch, Source
from foxhunt.build.output import Output
from foxhunt.build.owners import Claim
from foxhunt.build.plans import Decision, Wish
from foxhunt.build.render import Extras, FirstDeal, Rendered, pictures
from foxhunt.build.turns import turn_at
from foxhunt.encounters.playtest import Progress
from foxhunt.errors import InputError, mistake
from foxhunt.load.packs import Pack
from foxhunt.load.sources import Entry, Loaded, Overrides

PLAYTEST = "gm/playtest.pdf"


@dataclass(frozen=True)
class Options:
    output: Path
    wish: Wish = Wish()  # noqa: RUF009
    deals: int = 1
    extras: Extras = Extras()  # noqa: RUF009
    cores: int | None = None

    def __post_init__(self) -> None:
        if not 1 <= self.deals <= limits.DEALS:
            cause = f"{self.deals} deals is outside 1 to {limits.DEALS:,}"
            raise mistake(cause, "ask for a number in that range.", file="--deals")


class Built(NamedTuple):
    title: str
    folder: Path
    files: list[Path]
    news: list[str]
    first: FirstDeal | None = None  # None for a pack's books


def build(
    named: Sequence[Source], overrides: Overrides, options: Options, progress: Progress = lambda done, total: None
) -> Iterator[Built]:
    """Yields each folder as it is finished, and at the end raises the mistakes of any that failed."""
    batch = Batch(named, overrides)
    batch.check_wish(options.wish)
    with ExitStack() as turns:
        for folder in batch.folders(options.output):
            turns.enter_context(turn_at(folder))
        done: dict[Entry, FirstDeal] = {}
        for entry, built in _scenarios(batch, overrides, options, progress):
            if entry.member and built.first:
                done[entry] = built.first
            yield built
        for pack, chapters in batch.whole_packs(done):
            with batch.problems.at():
                yield _books(pack, chapters, overrides, options)
    batch.problems.raise_any()


def _decisions(batch: Batch, options: Options) -> dict[Entry, Decision]:
    found = {}
    for entry, loaded in batch.scenarios.items():
        with batch.problems.at():
            decision = plans.decide(loaded, options.output, options.wish)
            if decision.refusal:
                raise decision.refusal
            found[entry] = decision
    return found


def _scenarios(
    batch: Batch, overrides: Overrides, options: Options, progress: Progress
) -> Iterator[tuple[Entry, Built]]:
    decisions = _decisions(batch, options)
    tasks = {}
    for entry, decision in decisions.items():
        with batch.problems.at():
            tasks[entry] = workers.tasks_for(batch.scenarios[entry], decision.plan, options.deals)
    done = 0

    def results_for(entry: Entry) -> Iterator[Rendered | InputError]:
        nonlocal done
        for task in tasks[entry]:
            yield next(results)
            done += len(task.slots)
            progress(done, options.deals * len(tasks))

    all_tasks = list(chain.from_iterable(tasks.values()))
    with closing(workers.run(all_tasks, overrides, options.extras, options.cores)) as results:
        for entry in tasks:
            own_results = results_for(entry)
            with batch.problems.at():
                output = Output(options.output / entry.stem)
                yield entry, _written(batch.scenarios[entry], decisions[entry], output, own_results)
            for _ in own_results:  # after a mistake, the rest must not be taken for the next scenario's
                pass


def _written(loaded: Loaded, decision: Decision, output: Output, results: Iterable[Rendered | InputError]) -> Built:
    first = None
    for result in results:
        if isinstance(result, InputError):
            raise result
        output.stage(result.files, result.codes)
        first = first or result.first
    assert first
    still_true = [PLAYTEST] if decision.record.playtest == first.code else []
    changes = output.commit(decision.record.changed(code=first.code), keep=still_true)
    lines = [*first.remarks, *news.of_deal(loaded, decision, first, changes), *news.of_files(changes, output.folder)]
    return Built(loaded.stationery.title, output.folder, output.paths, lines, first)


def _books(pack: Pack, chapters: list[tuple[Loaded, FirstDeal]], overrides: Overrides, options: Options) -> Built:
    from foxhunt.build.books import books

    claim = Claim.of_books(pack, options.output)
    output = Output(claim.folder)
    if output.record.origin and not claim.is_owner(output.record.origin) and not options.wish.takes_over:
        raise claim.refusal(output.record)
    files = books(pack, chapters, overrides)
    output.stage(files)
    if options.extras.png:
        output.stage(pictures(files))
    changes = output.commit(output.record.changed(origin=claim.origin))
    return Built(pack.settings.title, output.folder, output.paths, news.of_files(changes, output.folder))
