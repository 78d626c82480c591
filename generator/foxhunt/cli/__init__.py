"""Arguments in; messages and an exit status out. Each command imports only what it uses, so that all start quickly."""

import atexit
import gc
import os
import signal
import sys
from contextlib import suppress


def run() -> None:
    # Nothing here multiplies matrices, and starting numpy's threads costs more than a page does.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # No pydantic plugin is wanted, and the search for them reads every installed package's metadata.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "true")
    # Imports and pages make many objects and little garbage.
    gc.set_threshold(500_000)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    statuses: list[int] = []
    atexit.register(_leave, statuses)  # registered first, so that it runs after every library's own tidying
    from foxhunt import cores
    from foxhunt.cli.commands import main

    try:
        with cores.forking(allowed=True):
            main(prog_name="foxhunt")
    except SystemExit as ending:
        if isinstance(ending.code, int):
            statuses.append(ending.code)
        raise


def _leave(statuses: list[int]) -> None:
    """End without taking every module apart, which would add a tenth to the time of a build."""
    for status in statuses:
        with suppress(OSError):
            sys.stdout.flush()
            sys.stderr.flush()
        os._exit(status)
