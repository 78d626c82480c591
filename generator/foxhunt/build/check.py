"""All that a build does but write."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from foxhunt.build import plans
from foxhunt.build.advice import advice
from foxhunt.build.batch import Batch, Source
from foxhunt.build.plans import Decision, Wish
from foxhunt.build.render import Extras, FirstDeal, render
from foxhunt.build.turns import settled
from foxhunt.load.sources import Entry, Loaded, Overrides


def decided(loaded: Loaded, output: Path, wish: Wish = Wish()) -> Decision:  # noqa: B008
    """The deal that a build into this output folder would make now."""
    with settled(output / loaded.entry.stem):
        return plans.decide(loaded, output, wish)


def check(
    named: Sequence[Source], overrides: Overrides, output: Path, wish: Wish, advise: bool = True
) -> Iterator[tuple[str, list[str]]]:
    """Yields each title, with a summary that spoils nothing."""
    batch = Batch(named, overrides)
    batch.check_wish(wish)
    done: dict[Entry, FirstDeal] = {}
    for entry, loaded in batch.scenarios.items():
        with batch.problems.at():
            decision = decided(loaded, output, wish)
            setup = decision.plan.prepare(loaded)
            first = render(loaded, decision.plan, setup, slots=range(1, 2), extras=Extras()).first
            assert first
            done[entry] = first
            lines = [*loaded.encounter.summary(setup), *_about_the_deal(loaded, decision), _page_counts(loaded, first)]
            lines += first.remarks
            if advise:
                lines += advice(loaded.encounter, setup, decision.plan.deal(loaded, setup))
            yield loaded.stationery.title, lines
    for pack, chapters in batch.whole_packs(done):
        from foxhunt.build.books import books

        with batch.problems.at():
            books(pack, chapters, overrides)
            noun = "scenario" if len(chapters) == 1 else "scenarios"
            yield pack.settings.title, [f"A pack of {len(chapters)} {noun}"]
    batch.problems.raise_any()


def _about_the_deal(loaded: Loaded, decision: Decision) -> Iterator[str]:
    if loaded.seed:
        yield "The seed is set"
    elif decision.earlier:
        yield "No seed: its folder has kept the one that the first build picked"
    else:
        yield "No seed: the first build picks one, and its folder keeps it"
    if decision.plan.kept:
        yield f"Drawn from the deal kept in {decision.plan.kept.file}"
    if decision.refusal:
        yield f"{decision.refusal.problems[0].file} holds another scenario, so build this one with -o or --redeal"


def _page_counts(loaded: Loaded, first: FirstDeal) -> str:
    counts = ", ".join(f"{name} ({count})" for name, count in first.page_counts.items())
    return f"Pages on {loaded.stationery.paper.title()}: {counts}"
