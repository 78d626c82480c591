"""A whole build or check: every source is loaded, rendered and written, and one bad scenario costs no other."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from foxhunt import limits
from foxhunt.build import workers
from foxhunt.build.output import Output, read_record
from foxhunt.build.render import ANSWERS, Rendered, pictures, render
from foxhunt.errors import InputError, Problems, mistake, quoted
from foxhunt.load import sources
from foxhunt.load.packs import Pack
from foxhunt.load.sources import Entry, Loaded, Overrides
from foxhunt.rules.dice import fresh_seed

PLAYTEST = "gm/playtest.pdf"
Source = str | Path
Packs = dict[Pack, list[Entry]]


@dataclass(frozen=True)
class Built:
    title: str
    folder: Path
    files: list[Path]
    code: str = ""
    secret: str = ""


def seed_for(loaded: Loaded, output: Output) -> tuple[str, dict[str, str]]:
    """The seed to deal from, and what to note in the folder so that a scenario without one keeps its deal."""
    if loaded.seed:
        return loaded.seed, {}
    seed = str(output.record.get("seed") or read_record(output.folder / ANSWERS).get("seed") or fresh_seed())
    return seed, {"seed": seed}


def load_all(named: Sequence[Source], overrides: Overrides, problems: Problems) -> tuple[dict[Entry, Loaded], Packs]:
    loaded: dict[Entry, Loaded] = {}
    packs: Packs = {}
    for source in dict.fromkeys(named):
        with problems.at():
            entries, pack = sources.find(source, overrides.used)
            if pack:
                packs[pack] = entries
            for entry in entries:
                with problems.at():
                    loaded[entry] = sources.load(entry, overrides, pack)
    return loaded, packs


def book_folder(pack: Pack) -> str:
    return f"{pack.name}-books"


def _refuse_clashes(loaded: dict[Entry, Loaded], packs: Packs) -> None:
    owners: dict[str, str] = {}
    claims = [(entry.stem, one.document.file) for entry, one in loaded.items()] + [
        (book_folder(pack), str(pack.path)) for pack in packs
    ]
    for folder, file in claims:
        if owners.setdefault(folder.lower(), file) != file:
            cause = f"this and {owners[folder.lower()]} would both be written to the folder {quoted(folder)}"
            raise mistake(cause, "rename one, or build them into different folders with -o.", file=file)


def build(
    named: Sequence[Source],
    folder: Path,
    overrides: Overrides,
    deals: int = 1,
    png: bool = False,
    cores: int | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Iterator[Built]:
    """Yields each folder as it is finished, and at the end raises the mistakes of any that failed."""
    if not 1 <= deals <= limits.DEALS:
        raise mistake(
            f"{deals} deals is outside 1 to {limits.DEALS:,}", "ask for a number in that range.", file="--deals"
        )
    problems, done = Problems(), 0
    loaded, packs = load_all(named, overrides, problems)
    _refuse_clashes(loaded, packs)
    outputs = {entry: Output(folder / entry.stem) for entry in loaded}
    seeds = {entry: seed_for(one, outputs[entry]) for entry, one in loaded.items()}
    tasks = {entry: workers.tasks_for(one, seeds[entry][0], deals) for entry, one in loaded.items()}
    chapters: dict[Entry, Rendered] = {}
    with closing(workers.run([task for own in tasks.values() for task in own], overrides, png, cores)) as results:
        for entry, output in outputs.items():
            first, failures = Rendered(), Problems()
            try:
                for task, result in zip(tasks[entry], results, strict=False):
                    with failures.at():
                        if isinstance(result, InputError):
                            raise result
                        if not failures.found:
                            output.stage(result.files)
                        first = first if first.code else Rendered({}, result.pages, result.code, result.secret)
                    progress(done := done + len(task.numbers), deals * len(loaded))
                with problems.at():
                    failures.raise_any()
                    still_true = output.record.get("playtest") == first.code
                    files = output.commit(seeds[entry][1], ({PLAYTEST} if still_true else set()).__contains__)
                    chapters |= {entry: first} if entry.member else {}
                    yield Built(loaded[entry].stationery.title, output.folder, files, first.code, first.secret)
            finally:
                output.discard()
    for pack, entries in packs.items():
        if all(entry in chapters for entry in entries):
            with problems.at():
                yield _books(pack, [(loaded[entry], chapters[entry]) for entry in entries], overrides, folder, png)
    problems.raise_any()


def _books(pack: Pack, chapters: list[tuple[Loaded, Rendered]], overrides: Overrides, folder: Path, png: bool) -> Built:
    from foxhunt.build.books import books

    files, output = books(pack, chapters, overrides), Output(folder / book_folder(pack))
    try:
        output.stage(files | (pictures(files) if png else {}))
        return Built(pack.settings.title, output.folder, output.commit({}))
    finally:
        output.discard()


def check(named: Sequence[Source], overrides: Overrides) -> Iterator[tuple[str, list[str]]]:
    """Does all that a build does but write. Yields a title and a summary that spoils nothing."""
    problems, chapters = Problems(), {}
    loaded, packs = load_all(named, overrides, problems)
    for entry, one in loaded.items():
        with problems.at():
            setup = one.prepare(one.seed or fresh_seed())
            chapters[entry] = rendered = render(one, setup, [1])
            pages = ", ".join(f"{name} ({len(pages)})" for name, pages in rendered.pages.items())
            seed = "The seed is set" if one.seed else "No seed: the first build picks one, and its folder keeps it"
            yield (
                one.stationery.title,
                [*one.encounter.summary(setup), seed, f"Pages on {one.stationery.paper.title()}: {pages}"],
            )
    for pack, entries in packs.items():
        if all(entry in chapters for entry in entries):
            from foxhunt.build.books import books

            with problems.at():
                books(pack, [(loaded[entry], chapters[entry]) for entry in entries], overrides)
                yield pack.settings.title, [f"A pack of {len(entries)} scenarios"]
    problems.raise_any()
