"""What the terminal shows. Text from files is printed as text, never as control codes or markup."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import click

from foxhunt.errors import InputError

MOST_PROBLEMS = 50
LONG_BUILD = 3  # deals
_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def say(text: str, error: bool = False, **style: Any) -> None:
    click.secho(_CONTROLS.sub("?", text), file=sys.stderr if error else sys.stdout, **style)


def findings(title: str, lines: Iterable[str]) -> None:
    say(title, bold=True)
    for line in lines:
        say(f"  {line}")


def complain(error: InputError) -> None:
    for problem in error.problems[:MOST_PROBLEMS]:
        say(str(problem), error=True)
    if len(error.problems) > MOST_PROBLEMS:
        say(f"... and {len(error.problems) - MOST_PROBLEMS:,} more.", error=True)


@contextmanager
def progress() -> Iterator[Callable[[int, int], None]]:
    """A bar on a terminal, a line for each tenth in a log, and nothing for a short build."""
    with ExitStack() as cleanup:
        bar: Any = None
        shown = 0

        def advance(done: int, total: int) -> None:
            nonlocal bar, shown
            if total >= LONG_BUILD and sys.stderr.isatty():
                from rich.console import Console
                from rich.progress import Progress

                if not bar:
                    bar = cleanup.enter_context(
                        Progress(console=Console(stderr=True), transient=True, redirect_stdout=sys.stdout.isatty())
                    )
                    bar.add_task("Dealing", total=total)
                bar.update(0, completed=done)
            elif total >= 10 and 10 * done // total > shown:
                shown = 10 * done // total
                say(f"Dealt {done} of {total}", error=True)

        yield advance
