"""Rendering spread over every core, when there is enough of it to repay starting processes."""

import os
import signal
from collections.abc import Generator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from foxhunt.build.render import Rendered, render
from foxhunt.errors import InputError
from foxhunt.load.sources import Entry, Loaded, Overrides, load

DEALS_PER_TASK = 4
WORTH_A_POOL = 10  # in deals; a scenario's own pages count as two more


class Task(NamedTuple):
    loaded: Loaded
    seed: str
    numbers: range


def tasks_for(loaded: Loaded, seed: str, deals: int) -> list[Task]:
    return [
        Task(loaded, seed, range(first, min(first + DEALS_PER_TASK, deals + 1)))
        for first in range(1, deals + 1, DEALS_PER_TASK)
    ]


def run(
    tasks: Sequence[Task], overrides: Overrides, png: bool, workers: int | None
) -> Generator[Rendered | InputError]:
    """Results in the order of the tasks."""
    weight = sum(len(task.numbers) + 2 * (task.numbers[0] == 1) for task in tasks) * (4 if png else 1)
    count = min(workers or os.cpu_count() or 1, len(tasks), 60)
    if count < 2 or weight <= WORTH_A_POOL:
        yield from (_attempt(task, png) for task in tasks)
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # Spawned on every system, so that what is tested on one is what runs on all.
    pool = ProcessPoolExecutor(count, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        yield from pool.map(
            _in_worker, [(task.loaded.entry, overrides, task.seed, task.numbers, png) for task in tasks]
        )
    finally:
        pool.shutdown(cancel_futures=True)


@lru_cache(1)
def _prepared(loaded: Loaded, seed: str) -> Any:
    return loaded.prepare(seed)


def _attempt(task: Task, png: bool) -> Rendered | InputError:
    try:
        return render(task.loaded, _prepared(task.loaded, task.seed), task.numbers, png)
    except InputError as error:
        return error


_reload = lru_cache(1)(load)


def _in_worker(order: tuple[Entry, Overrides, str, range, bool]) -> Rendered | InputError:
    entry, overrides, seed, numbers, png = order
    try:
        return _attempt(Task(_reload(entry, overrides), seed, numbers), png)
    except InputError as error:
        return error
