"""Sharing one job between two cores, by forking. The result is the same as on one.

A new process would spend longer on imports than the job takes. But forking is safe only on Linux, only with no other
thread running, and only in a process that is our own. Anywhere else, the halves take turns.
"""

import os
import pickle
import select
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import NoReturn, TypeVar

First = TypeVar("First")
Second = TypeVar("Second")
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)
_forking_is_allowed = False


@contextmanager
def forking(allowed: bool) -> Iterator[None]:
    """The command allows it. A program that calls the API is never forked."""
    global _forking_is_allowed
    before = _forking_is_allowed
    _forking_is_allowed = allowed
    try:
        yield
    finally:
        _forking_is_allowed = before


def can_fork() -> bool:
    if sys.platform != "linux":
        return False
    return _forking_is_allowed and threading.active_count() == 1 and len(os.sched_getaffinity(0)) > 1


@contextmanager
def stops_held() -> Iterator[None]:
    """Hold Ctrl+C back while forking. A library's fork hook would swallow it, and a new copy is not ready for it."""
    if not can_fork():
        yield
        return
    signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
    try:
        yield
    finally:
        allow_stops()


def allow_stops() -> None:
    if sys.platform == "linux":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)


def both(beside: Callable[[], First], here: Callable[[], Second]) -> tuple[First, Second]:
    """Call two functions. The first may run in a copy of this process, which hands back only its result, pickled."""
    if not can_fork():
        return beside(), here()
    with _in_a_copy(beside) as result_beside, forking(allowed=False):
        result_here = here()
        return result_beside(), result_here


def map_on_both(work: Callable[[First], Second], items: Sequence[First]) -> list[Second]:
    """Do the same work on each item, every other one on each core."""
    evens, odds = both(lambda: list(map(work, items[::2])), lambda: list(map(work, items[1::2])))
    return [(odds if number % 2 else evens)[number // 2] for number in range(len(items))]


@contextmanager
def _in_a_copy(work: Callable[[], First]) -> Iterator[Callable[[], First]]:
    """Start the work, and give a function that waits for its result."""
    receiving, sending = os.pipe()
    with os.fdopen(receiving, "rb") as pipe, ExitStack() as cleanup:
        with stops_held(), suppress(OSError):  # with no room for a copy, `result` does the work
            child = os.fork()
            if child == 0:
                pipe.close()
                _send(work, sending)
            cleanup.callback(_end, child)
        os.close(sending)

        def result() -> First:
            with suppress(EOFError, pickle.UnpicklingError):
                sent: First = pickle.load(pipe)
                return sent
            return work()  # it failed there, so let it raise its error here

        yield result


def _end(child: int) -> None:
    with suppress(ProcessLookupError, ChildProcessError):  # some launchers have children cleared away unasked
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)


def _send(work: Callable[[], object], sending: int) -> NoReturn:
    """Whatever happens, the copy ends here, and never goes on to write files. Its thread keeps it from forking."""
    try:
        threading.Thread(target=_end_when_nobody_listens, args=[sending], daemon=True).start()
        with os.fdopen(sending, "wb", closefd=False) as pipe:
            pickle.dump(work(), pipe, pickle.HIGHEST_PROTOCOL)
    finally:
        os._exit(0)


def _end_when_nobody_listens(sending: int) -> None:
    watcher = select.poll()
    watcher.register(sending, select.POLLERR)
    watcher.poll()
    os._exit(0)
