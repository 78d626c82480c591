"""The files that a scenario may read: anything beside a loose one, and only its own inside a pack."""

import locale
import os
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath, PureWindowsPath

import chardet

from foxhunt import limits
from foxhunt.errors import InputError, mistake, quoted

PACK_FILE = "pack.yaml"
YAML_SUFFIXES = (".yaml", ".yml")
# What Notepad saves, in the main languages. Each further code page would steal some short Western files.
ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "koi8-r", "cp932", "euc-jp", "cp949", "gb18030", "big5"),
)
# A few accented letters are too little to tell Western text from Czech or Turkish, so one code page has a head start.
WESTERN_HEAD_START = {"cp1252": 1.5}
OWN_HEAD_START = 2


@contextmanager
def readable(path: Path) -> Iterator[None]:
    """Turn the system's refusal to read a file into a mistake that names it."""
    try:
        yield
    except OSError as error:
        cause = f"this cannot be read ({error.strerror})"
        raise mistake(cause, "check the name and the permissions.", file=str(error.filename or path)) from None


class Files(ABC):
    """Files by the names that a scenario gives them, wherever they are kept."""

    @abstractmethod
    def label(self, name: str) -> str:
        """How messages name this file."""

    @abstractmethod
    def exists(self, name: str) -> bool: ...

    @abstractmethod
    def _read(self, name: str, count: int) -> bytes:
        """At most `count` bytes, from the start of a file that exists."""

    @abstractmethod
    def beside(self, name: str) -> "Files":
        """The same files, with names taken from the folder that holds this one."""

    def read(self, name: str, limit: int = limits.FILE_BYTES) -> bytes:
        """A file's bytes. One that is missing, or larger than the limit, is a mistake."""
        if not self.exists(name):
            raise mistake(f"there is no file {self.label(name)}", "check the spelling and the folder.")
        data = self._read(name, limit + 1)
        if len(data) > limit:
            raise mistake(f"{self.label(name)} is larger than the limit of {limit:,} bytes", "use a smaller file.")
        return data

    def text(self, name: str, limit: int) -> str:
        """A file's text, in any of the `ENCODINGS`."""
        data = self.read(name, limit)
        sample = b"" if data.isascii() else data  # chardet would take a tenth of a build to guess its language
        head_start = _head_start()
        guesses = chardet.detect_all(
            sample,
            ignore_threshold=True,
            max_bytes=limits.YAML_BYTES,
            include_encodings={*ENCODINGS, *head_start},
            compat_names=False,
        )
        best = max(guesses, key=lambda guess: guess["confidence"] * head_start.get(str(guess["encoding"]), 1))
        return data.decode(best["encoding"] or "utf-8", errors="replace")


def _head_start() -> dict[str, float]:
    """For the code page that this computer's own programs save in, if it has one."""
    own = locale.getencoding()
    return {own: OWN_HEAD_START} if own.startswith("cp125") else WESTERN_HEAD_START


def name_key(name: str) -> str:
    """A name in the form that it is looked up by. Windows and macOS ignore case, and macOS decomposes accents."""
    return unicodedata.normalize("NFC", name).lower()


def _as_on_disk(path: Path) -> Path:
    """A path spelt as the disk has it, where the two differ only in case or in how accents are stored."""
    if os.path.lexists(path) or path == path.parent:
        return path
    folder = _as_on_disk(path.parent)
    try:
        alike = sorted(found for found in folder.iterdir() if name_key(found.name) == name_key(path.name))
    except (OSError, ValueError):
        return path
    return alike[0] if alike else folder / path.name


def _outside(name: str) -> InputError:
    return mistake(
        f"{quoted(name)} lies outside the pack, or the editor's folder", "copy the file in, and use a relative path."
    )


def inside_pack(folder: PurePosixPath, name: str) -> PurePosixPath:
    """A name, given in this folder of a pack, as a path from the top of the pack. It may not lead outside."""
    parts = list(folder.parts)
    for part in PureWindowsPath(name).parts:
        if PureWindowsPath(part).anchor or (part == ".." and not parts):
            raise _outside(name)
        if part == "..":
            parts.pop()
        else:
            parts.append(part)
    return PurePosixPath(*parts)


class Folder(Files):
    """Files on disk, named from `path`. Given the folder of a `pack`, no name or link may lead out of that."""

    def __init__(self, path: Path, pack: Path | None = None, used: set[Path] | None = None) -> None:
        self.path = path
        self.pack = pack
        self.used = set() if used is None else used  # what --watch watches

    def _locate(self, name: str) -> Path:
        if self.pack is None:
            return _as_on_disk(self.path / name.replace("\\", "/"))
        folder = PurePosixPath(self.path.relative_to(self.pack).as_posix())
        path = _as_on_disk(self.pack / inside_pack(folder, name))
        try:
            inside = path.resolve().is_relative_to(self.pack.resolve())
        except (RuntimeError, OSError):  # links that loop
            inside = False
        if not inside:
            raise _outside(name)
        return path

    def label(self, name: str) -> str:
        return str(self._locate(name))

    def exists(self, name: str) -> bool:
        path = self._locate(name)
        self.used.add(path)
        with readable(path):
            return path.is_file()

    def _read(self, name: str, count: int) -> bytes:
        path = self._locate(name)
        with readable(path), path.open("rb") as file:
            return file.read(count)

    def beside(self, name: str) -> "Folder":
        return Folder(self._locate(name).parent, self.pack, self.used)
