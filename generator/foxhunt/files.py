"""The files that a scenario may read: anything beside a loose one, and only its own inside a pack."""

import unicodedata
import zipfile
import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from io import FileIO
from pathlib import Path, PurePosixPath, PureWindowsPath

from foxhunt import limits
from foxhunt.errors import InputError, mistake, quoted

PACK_FILE = "pack.yaml"
LONGEST_ZIP_ENTRY = 1000  # bytes
DAMAGED = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError, OSError)


@contextmanager
def readable(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise mistake(
            f"this cannot be read ({error.strerror})",
            "check the name and the permissions.",
            file=str(error.filename or path),
        ) from None


class Files(ABC):
    @abstractmethod
    def label(self, name: str) -> str:
        """How messages name this file."""

    @abstractmethod
    def exists(self, name: str) -> bool: ...

    @abstractmethod
    def _read(self, name: str, count: int) -> bytes: ...

    @abstractmethod
    def beside(self, name: str) -> "Files":
        """The same files, with names taken from the folder that holds this one."""

    def read(self, name: str, limit: int = limits.FILE_BYTES) -> bytes:
        if not self.exists(name):
            raise mistake(f"there is no file {self.label(name)}", "check the spelling and the folder.")
        if len(data := self._read(name, limit + 1)) > limit:
            raise mistake(f"{self.label(name)} is larger than the limit of {limit:,} bytes", "use a smaller file.")
        return data

    def text(self, name: str, limit: int) -> str:
        """What Notepad can save: UTF-8, UTF-16 or Western ANSI."""
        if (data := self.read(name, limit)).isascii():
            return data.decode()  # spares an import that takes a tenth of a build
        from bs4.dammit import UnicodeDammit

        return UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup or ""


def _outside(name: str) -> InputError:
    return mistake(f"{quoted(name)} lies outside the pack", "copy the file into the pack and use a relative path.")


def _inside(folder: PurePosixPath, name: str) -> PurePosixPath:
    """A name as a path from the top of the pack."""
    parts = list(folder.parts)
    for part in PureWindowsPath(name).parts:
        if PureWindowsPath(part).anchor or (part == ".." and not parts):
            raise _outside(name)
        parts = parts[:-1] if part == ".." else [*parts, part]
    return PurePosixPath(*parts)


class Folder(Files):
    def __init__(self, path: Path, pack: Path | None = None, used: set[Path] | None = None) -> None:
        self.path, self.pack = path, pack
        self.used = set() if used is None else used  # what --watch watches

    def _locate(self, name: str) -> Path:
        if self.pack is None:
            return self.path / name.replace("\\", "/")
        path = self.pack / _inside(PurePosixPath(self.path.relative_to(self.pack).as_posix()), name)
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
        self.used.add(path := self._locate(name))
        with readable(path):
            return path.is_file()

    def _read(self, name: str, count: int) -> bytes:
        with readable(path := self._locate(name)), path.open("rb") as file:
            return file.read(count)

    def beside(self, name: str) -> "Folder":
        return Folder(self._locate(name).parent, self.pack, self.used)


class _ShortReads(FileIO):
    """zipfile reads its whole list of members in one go, so an endless list can be refused before it is parsed."""

    def read(self, size: int | None = -1, /) -> bytes:
        if (size or 0) > limits.PACK_FILES * LONGEST_ZIP_ENTRY:
            raise OverflowError
        return super().read(size)


class Zip(Files):
    """A pack read in place: nothing is unpacked, so no member's name or link can reach the disk."""

    def __init__(self, path: Path, members: dict[str, zipfile.ZipInfo], folder: PurePosixPath) -> None:
        self.path, self.members, self.folder = path, members, folder

    @classmethod
    def open(cls, path: Path) -> "Zip":
        def refused(cause: str) -> InputError:
            return mistake(cause, "ask its author for a zip made by `foxhunt pack`.", file=str(path))

        too_big = refused(f"this is past the limit of {limits.PACK_FILES:,} files and {limits.PACK_BYTES:,} bytes")
        if path.stat().st_size > limits.PACK_BYTES:
            raise too_big
        try:
            with _ShortReads(path) as file, zipfile.ZipFile(file) as archive:
                entries = archive.infolist()
        except OverflowError:
            raise too_big from None
        except DAMAGED as error:
            raise refused(f"this is not a readable zip ({error})") from None
        if len(entries) > limits.PACK_FILES or sum(entry.file_size for entry in entries) > limits.PACK_BYTES:
            raise too_big
        members = {}
        for entry in entries:
            name = PureWindowsPath(_member_name(entry))
            if name.anchor or ".." in name.parts:
                raise refused(f"the member {quoted(entry.filename)} points outside the pack")
            if entry.flag_bits & 1:
                raise refused("this zip needs a password")
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise refused(f"the member {quoted(entry.filename)} uses a compression that cannot be unpacked safely")
            if "__MACOSX" not in name.parts and not entry.is_dir():
                members[_member_key(name.as_posix())] = entry
        tops = sorted((PurePosixPath(key).parent for key in members if PurePosixPath(key).name == PACK_FILE), key=str)
        if not tops or not all(top.is_relative_to(tops[0]) for top in tops):
            raise refused(f"this zip holds {'several packs' if tops else 'no ' + PACK_FILE}")
        inner = {k: entry for k, entry in members.items() if PurePosixPath(k).is_relative_to(tops[0])}
        return cls(path, {str(PurePosixPath(k).relative_to(tops[0])): e for k, e in inner.items()}, PurePosixPath())

    def label(self, name: str) -> str:
        return f"{self.path}/{_inside(self.folder, name)}"

    def _entry(self, name: str) -> zipfile.ZipInfo | None:
        return self.members.get(_member_key(str(_inside(self.folder, name))))

    def exists(self, name: str) -> bool:
        return self._entry(name) is not None

    def _read(self, name: str, count: int) -> bytes:
        entry = self._entry(name)
        assert entry
        if entry.external_attr >> 28 == 0xA:
            raise mistake(f"{self.label(name)} is a link", "a pack must hold the file itself.")
        try:
            with zipfile.ZipFile(self.path) as archive, archive.open(entry) as file:
                return file.read(count)
        except DAMAGED as error:
            raise mistake(f"this cannot be unpacked ({error})", "get a new copy.", file=self.label(name)) from None

    def beside(self, name: str) -> "Zip":
        return Zip(self.path, self.members, _inside(self.folder, name).parent)


def _member_name(entry: zipfile.ZipInfo) -> str:
    # macOS writes UTF-8 names without the flag that says so.
    name = entry.filename if entry.flag_bits & 0x800 else entry.filename.encode("cp437").decode(errors="replace")
    return entry.filename if "\ufffd" in name else name


def _member_key(name: str) -> str:
    """Windows and macOS ignore case, and macOS stores accents decomposed."""
    return unicodedata.normalize("NFC", name).lower()
