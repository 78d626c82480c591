"""Arguments in; messages and an exit status out. Each command imports only what it uses, so that all start quickly."""

import gc
import os
import signal
import sys


def run() -> None:
    # Nothing here multiplies matrices, and starting numpy's threads costs more than a page does.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Imports and pages make many objects and little garbage.
    gc.set_threshold(200_000)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    from foxhunt.cli.commands import main

    try:
        main(prog_name="foxhunt")
    finally:
        gc.freeze()  # spares the collection at exit
