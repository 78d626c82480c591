"""An output folder that changes all at once or not at all, and only in files that Foxhunt wrote."""

import json
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path, PureWindowsPath
from typing import Any

from foxhunt.errors import mistake

MANIFEST = ".foxhunt.json"
STAGING = ".foxhunt-staging"


@contextmanager
def writable(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        fix = "if it is open in a PDF viewer, close it; otherwise check the path, the permissions and the free space."
        raise mistake(
            f"this cannot be written ({error.strerror})", fix, file=str(error.filename2 or error.filename or path)
        ) from None


def read_record(path: Path) -> dict[str, Any]:
    """A JSON file of ours, or nothing if it is missing or spoilt."""
    with suppress(OSError, ValueError):
        if isinstance(record := json.loads(path.read_bytes()), dict):
            return record
    return {}


class Output:
    def __init__(self, folder: Path) -> None:
        self.folder, self.staging = folder, folder / STAGING
        self.record = read_record(folder / MANIFEST)
        listed = self.record.get("files")
        self.earlier: dict[str, str] = (
            {n: digest for n, digest in listed.items() if _stays_inside(n)} if isinstance(listed, dict) else {}
        )
        self.staged: dict[str, str] = {}
        self._made: list[Path] = []

    def stage(self, files: Mapping[str, bytes]) -> None:
        with writable(self.folder):
            if not self.staged:
                self._made = [folder for folder in (self.folder, *self.folder.parents) if not folder.exists()]
                shutil.rmtree(self.staging, ignore_errors=True)
            for name, data in files.items():
                self.staged[name] = sha256(data).hexdigest()
                (path := self.staging / "new" / name).parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(data)

    def discard(self) -> None:
        if self.staged:
            shutil.rmtree(self.staging, ignore_errors=True)
        for folder in self._made:
            with suppress(OSError):
                folder.rmdir()

    def commit(self, notes: Mapping[str, str], keep: Callable[[str], bool] = lambda name: False) -> list[Path]:
        """Put the staged files in place, and remove our earlier ones that are neither replaced nor to be kept."""
        with writable(self.folder):
            for name, digest in self.staged.items():
                path = self.folder / name
                if path.is_dir() or (name not in self.earlier and path.exists() and self._digest(name) != digest):
                    raise mistake(
                        "this is in the way, and Foxhunt did not write it",
                        "move it, or build into another folder with -o.",
                        file=str(path),
                    )
            others = {name: digest for name, digest in self.earlier.items() if name not in self.staged}
            kept = {name: digest for name, digest in others.items() if keep(name)}
            # A page that the GM has since annotated is no longer ours to remove.
            stale = [name for name, digest in others.items() if name not in kept and self._digest(name) == digest]
            # Claimed first, so that even a power cut in mid-swap leaves files that the next build may replace.
            claimed, final = (
                self.record | {**notes, "files": self.staged | self.earlier},
                self.record | {**notes, "files": kept | self.staged},
            )
            for name, record in (("claimed", claimed), ("final", final)):
                (self.staging / name).write_text(json.dumps(record, indent=1), encoding="utf-8")
            manifest = self.folder / MANIFEST
            moves = [(manifest, self.staging / "earlier")] * manifest.exists() + [(self.staging / "claimed", manifest)]
            for name in (*self.staged, *stale):
                moves += [(self.folder / name, self.staging / "old" / name)] * (self.folder / name).exists()
                moves += [(self.staging / "new" / name, self.folder / name)] * (name in self.staged)
            _move_all([*moves, (manifest, self.staging / "claimed"), (self.staging / "final", manifest)])
        for name in stale:
            for folder in Path(name).parents[:-1]:
                with suppress(OSError):
                    (self.folder / folder).rmdir()
        self.discard()
        return [self.folder / name for name in sorted(self.staged)]

    def _digest(self, name: str) -> str:
        return sha256(path.read_bytes()).hexdigest() if (path := self.folder / name).is_file() else ""


def _stays_inside(name: str) -> bool:
    return not (path := PureWindowsPath(name)).anchor and ".." not in path.parts


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    begun = []
    try:
        for source, target in moves:
            target.parent.mkdir(parents=True, exist_ok=True)
            begun.append((source, target))
            source.rename(target)
    except BaseException:
        for source, target in reversed(begun):
            if not source.exists():
                target.rename(source)
        raise
