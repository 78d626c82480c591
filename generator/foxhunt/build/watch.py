"""Waiting for a scenario, or any file that it reads, to be saved."""

import time
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

POLL_SECONDS = 0.15
Stamps = dict[Path, tuple[int, int] | None]


def stamps(paths: Collection[Path]) -> Stamps:
    found: Stamps = dict.fromkeys(paths)
    for path in paths:
        with suppress(OSError):
            # A folder changes whenever output is written inside it.
            found[path] = None if path.is_dir() else ((status := path.stat()).st_mtime_ns, status.st_size)
    return found


def wait_for_change(paths: Collection[Path], before: Stamps) -> None:
    """`before` is from the start of the last build, so that a save during it is not missed."""
    seen = stamps(paths)
    seen |= {path: stamp for path, stamp in before.items() if path in seen}
    while (now := stamps(paths)) == seen:
        time.sleep(POLL_SECONDS)
    while now != seen:  # editors save in several steps
        time.sleep(POLL_SECONDS)
        seen, now = now, stamps(paths)
