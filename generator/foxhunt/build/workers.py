"""Rendering spread over every core, when there is enough of it to repay starting processes."""

import os
import signal
from collections.abc import Generator, Sequence
from functools import lru_cache
from itertools import repeat
from threading import Thread
from typing import Any, NamedTuple

from foxhunt.build.plans import Plan
from foxhunt.build.render import Extras, Rendered, render
from foxhunt.cores import allow_stops, can_fork, stops_held
from foxhunt.errors import InputError, mistake
from foxhunt.load.sources import Entry, Loaded, Overrides, load

DEALS_PER_TASK = 4
MOST_WORKERS = 60  # Windows can wait on no more
# Work is counted in deals.
PLAYER_PAGES_WORK = 2
PICTURES_WORK_FACTOR = 4
WORTH_A_POOL = 10
STOPPED = mistake(
    "a part of the build was stopped from outside, perhaps for lack of memory", "close other programs, and try again."
)


class Task(NamedTuple):
    loaded: Loaded
    plan: Plan
    slots: range

    @property
    def work(self) -> int:
        return len(self.slots) + (PLAYER_PAGES_WORK if 1 in self.slots else 0)


class _Order(NamedTuple):
    """A task as it travels to a worker, which loads the scenario for itself."""

    entry: Entry
    overrides: Overrides
    plan: Plan
    slots: range
    extras: Extras


def tasks_for(loaded: Loaded, plan: Plan, deals: int) -> list[Task]:
    slots = range(1, deals + 1)
    if deals > 1:
        plan.deal(loaded, _prepared(loaded, plan), deals)  # if there are too few hidings, say so before any work
    return [Task(loaded, plan, slots[start : start + DEALS_PER_TASK]) for start in range(0, deals, DEALS_PER_TASK)]


def run(
    tasks: Sequence[Task], overrides: Overrides, extras: Extras, cores: int | None
) -> Generator[Rendered | InputError]:
    """Results in the order of the tasks."""
    work = sum(task.work for task in tasks) * (PICTURES_WORK_FACTOR if any(extras) else 1)
    count = min(cores or os.cpu_count() or 1, len(tasks), MOST_WORKERS)
    if count < 2 or work <= WORTH_A_POOL:
        yield from (_attempt(task, extras) for task in tasks)
        return
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import get_context

    orders = [_Order(task.loaded.entry, overrides, task.plan, task.slots, extras) for task in tasks]
    pool = ProcessPoolExecutor(count, get_context("fork" if can_fork() else "spawn"), start_worker)
    try:
        with stops_held():
            results = pool.map(_in_worker, orders)
        yield from results
    except BrokenExecutor:
        yield from repeat(STOPPED)
    finally:
        pool.shutdown(cancel_futures=True)


def start_worker() -> None:
    """The thread that this starts also keeps a worker from forking, as every core is busy already."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the build decides what Ctrl+C stops
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # not the command's handler, or it would outlive its pool
    allow_stops()
    Thread(target=_die_with_the_build, daemon=True).start()


def _die_with_the_build() -> None:
    from multiprocessing import parent_process

    if build := parent_process():
        build.join()
        os._exit(1)


@lru_cache(1)
def _prepared(loaded: Loaded, plan: Plan) -> Any:
    return plan.prepare(loaded)


def _attempt(task: Task, extras: Extras) -> Rendered | InputError:
    try:
        return render(task.loaded, task.plan, _prepared(task.loaded, task.plan), task.slots, extras)
    except InputError as error:
        return error


_reload = lru_cache(1)(load)


def _in_worker(order: _Order) -> Rendered | InputError:
    try:
        loaded = _reload(order.entry, order.overrides)
    except InputError as error:
        return error
    return _attempt(Task(loaded, order.plan, order.slots), order.extras)
