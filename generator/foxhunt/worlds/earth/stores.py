"""The zips that hold the atlas and the relief."""

import mmap
import zipfile
from functools import cache
from typing import Any

from foxhunt.bundled import TEMPLATES


class _Mapped(mmap.mmap):
    def seekable(self) -> bool:  # zipfile asks, and mmap answers only from Python 3.13
        return True


@cache
def store(name: str) -> zipfile.ZipFile:
    """Mapped into memory, because forked processes would share an open file's read position."""
    with (TEMPLATES / name).open("rb") as file:
        mapped: Any = _Mapped(file.fileno(), 0, access=mmap.ACCESS_READ)
    return zipfile.ZipFile(mapped)
