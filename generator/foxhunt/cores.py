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
from contextlib import contextmanager, suppress
from typing import NoReturn, TypeVar

First = TypeVar("First")
Second = TypeVar("Second")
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


def both(beside: Callable[[], First], here: Callable[[], Second]) -> tuple[First, Second]:
    """Call two functions. The first may run in a copy of this process, which hands back only its result, pickled."""
    if not can_fork():
        return beside(), here()
    with forking(allowed=False), _in_a_copy(beside) as result_beside:
        result_here = here()
        return result_beside(), result_here


def shared_out(work: Callable[[First], Second], items: Sequence[First]) -> list[Second]:
    """Do the same work on each item, every other one on each core."""
    evens, odds = both(lambda: list(map(work, items[::2])), lambda: list(map(work, items[1::2])))
    return [(odds if number % 2 else evens)[number // 2] for number in range(len(items))]


@contextmanager
def _in_a_copy(work: Callable[[], First]) -> Iterator[Callable[[], First]]:
    """Start the work, and give a function that waits for its result."""
    receiving, sending = os.pipe()
    try:
        child = os.fork()
    except OSError:  # too many processes, or too little memory
        child = None
    if child == 0:
        os.close(receiving)
        _send(work, sending)
    os.close(sending)
    with os.fdopen(receiving, "rb") as pipe:

        def result() -> First:
            with suppress(EOFError, pickle.UnpicklingError):
                sent: First = pickle.load(pipe)
                return sent
            return work()  # it failed there, so let it raise its error here

        try:
            yield result
        finally:
            if child:
                os.kill(child, signal.SIGKILL)
                os.waitpid(child, 0)


def _send(work: Callable[[], object], sending: int) -> NoReturn:
    """Whatever happens, the copy ends here, and never goes on to write files."""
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
