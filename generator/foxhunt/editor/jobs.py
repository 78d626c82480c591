"""Long work runs in a process of its own, so that the page stays quick and the work can be stopped at any moment."""

from collections.abc import Callable
from multiprocessing import get_context
from typing import Any

from foxhunt.build.workers import start_worker
from foxhunt.editor.state import problem
from foxhunt.errors import InputError, Problem

Work = Callable[..., dict[str, Any]]  # takes a Progress, and then its own arguments
CRASHED = Problem("the work ended unexpectedly", "try again; the terminal may say more.")


class Job:
    def __init__(self, work: Work, *arguments: Any) -> None:
        context = get_context("spawn")
        self._news, sender = context.Pipe(duplex=False)
        self._process = context.Process(target=_run, args=(sender, work, arguments), daemon=True)
        self._process.start()
        sender.close()
        self._status: dict[str, Any] = {"running": True}

    def status(self) -> dict[str, Any]:
        try:
            while self._status["running"] and self._news.poll():
                self._status = self._news.recv()
        except (EOFError, OSError):
            self._status = {"running": False, "problems": [problem(CRASHED)]}
        return self._status

    def stop(self) -> None:
        """A build that is cut short leaves the earlier output whole."""
        self._process.kill()
        self._process.join()
        self._status = {"running": False}


def _run(sender: Any, work: Work, arguments: tuple[Any, ...]) -> None:
    def progress(done: int, total: int) -> None:
        sender.send({"running": True, "done": done, "total": total})

    start_worker()
    try:
        sender.send({"running": False, "result": work(progress, *arguments)})
    except InputError as error:
        sender.send({"running": False, "problems": [problem(found) for found in error.problems]})
