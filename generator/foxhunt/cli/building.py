"""The build command at work: once, or again at every save."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from foxhunt.build import run
from foxhunt.build.plans import Wish
from foxhunt.build.run import Built, Options
from foxhunt.build.watch import stamps, wait_for_change
from foxhunt.cli import messages
from foxhunt.errors import InputError
from foxhunt.load.sources import Overrides

FILES_LISTED = 14


def once(sources: Sequence[str], overrides: Overrides, options: Options, reveal: bool) -> None:
    with messages.progress() as progress:
        for built in run.build(sources, overrides, options, progress):
            _report(built, reveal)


def watch(sources: Sequence[str], overrides: Overrides, options: Options, reveal: bool) -> None:
    options = replace(options, cores=1)  # a pool's workers load for themselves, and hide what was read
    with suppress(KeyboardInterrupt):
        while True:
            before = stamps({*overrides.used, *map(Path, sources)})
            try:
                once(sources, overrides, options, reveal)
                options = replace(options, wish=Wish())  # from here on, the folder keeps that deal
            except InputError as error:
                messages.complain(error)
            messages.say("Watching for changes. Press Ctrl+C to stop.")
            wait_for_change(overrides.used, before)


def _report(built: Built, reveal: bool) -> None:
    lines = [file.relative_to(built.folder).as_posix() for file in built.files]
    if len(lines) > FILES_LISTED:
        lines = [f"{len(lines):,} files"]
    lines += built.news
    if reveal and built.first:
        lines.append(f"Spoiler: {built.first.secret}")
    deal = f" (deal {built.first.code})" if built.first else ""
    messages.findings(f"{built.title}{deal}: {built.folder}", lines)
