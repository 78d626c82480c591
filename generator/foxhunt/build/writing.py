"""Writing a file whole or not at all, and turning a failure into a message."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from foxhunt.errors import mistake


@contextmanager
def writable(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        fix = "if it is open in a PDF viewer, close it; otherwise check the path, the permissions and the free space."
        culprit = error.filename2 or error.filename or path
        raise mistake(f"this cannot be written ({error.strerror})", fix, file=str(culprit)) from None


@contextmanager
def replacement(target: Path, data: bytes) -> Iterator[Path]:
    """A hidden file beside the target, whole on the disk. It is removed unless it is put in the target's place."""
    new = target.with_name(f".{target.name}.{os.getpid()}")
    try:
        with new.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        yield new
    finally:
        new.unlink(missing_ok=True)
