"""Zips, read in place: nothing is unpacked, so no member's name or link can reach the disk."""

import stat
import struct
import zipfile
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from io import BufferedReader, BytesIO
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any
from warnings import catch_warnings

from foxhunt import limits
from foxhunt.errors import InputError, mistake, quoted
from foxhunt.files import PACK_FILE, Files, inside_pack, name_key

LONGEST_ZIP_ENTRY = 1000  # bytes
DAMAGED = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError, OSError)
SAFE_COMPRESSIONS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
ENCRYPTED_FLAG = 0x1
UTF8_NAME_FLAG = 0x800
UNDECODABLE = "\ufffd"  # stands in for bytes that are not UTF-8
UNIX_MODE_SHIFT = 16  # a member's mode is the upper half of its external attributes
UNICODE_PATH_FIELD = 0x7075  # where 7-Zip and WinRAR put a name that the code page cannot hold
EXTRA_HEADER = struct.Struct("<HH")  # a field's kind and its length
UNICODE_PATH_HEADER = struct.Struct("<BI")  # its version, and a checksum of the name that it stands for
PACK_FIX = "ask its author for a zip made by `foxhunt pack`."


class _ShortReads(BufferedReader):
    """zipfile reads its whole list of members in one go, so an endless list can be refused before it is parsed."""

    def read(self, size: int | None = -1, /) -> bytes:
        if (size or 0) > limits.PACK_FILES * LONGEST_ZIP_ENTRY:
            raise OverflowError
        return super().read(size)


@dataclass(frozen=True)
class _Archive:
    content: Path | bytes
    label: str
    fix: str  # for a zip that is refused

    def opened(self) -> Any:
        return BytesIO(self.content) if isinstance(self.content, bytes) else self.content.open("rb", buffering=0)

    def refused(self, cause: str) -> InputError:
        return mistake(cause, self.fix, file=self.label)

    def members(self) -> dict[PurePosixPath, zipfile.ZipInfo]:
        """Its files, by the keys of their names. A zip that is unsafe or too large is refused."""
        found: dict[PurePosixPath, zipfile.ZipInfo] = {}
        for entry in self._listing():
            name = PureWindowsPath(_member_name(entry))
            self._check_member(entry, name)
            if "__MACOSX" in name.parts or entry.is_dir():
                continue
            twin = found.setdefault(PurePosixPath(name_key(name.as_posix())), entry)
            if twin.CRC != entry.CRC:
                names = f"{quoted(twin.filename)} and {quoted(entry.filename)}"
                raise self.refused(f"the members {names} differ, but have the same name on Windows and macOS")
        return found

    def _listing(self) -> list[zipfile.ZipInfo]:
        too_big = self.refused(f"this is past the limit of {limits.PACK_FILES:,} files and {limits.PACK_BYTES:,} bytes")
        if isinstance(self.content, Path) and self.content.stat().st_size > limits.PACK_BYTES:
            raise too_big
        try:
            with catch_warnings(action="ignore"), _ShortReads(self.opened()) as file, zipfile.ZipFile(file) as archive:
                entries = archive.infolist()
        except OverflowError:
            raise too_big from None
        except DAMAGED as error:
            raise self.refused(f"this is not a readable zip ({error})") from None
        if len(entries) > limits.PACK_FILES or sum(entry.file_size for entry in entries) > limits.PACK_BYTES:
            raise too_big
        return entries

    def _check_member(self, entry: zipfile.ZipInfo, name: PureWindowsPath) -> None:
        if name.anchor or ".." in name.parts:
            raise self.refused(f"the member {quoted(entry.filename)} points outside the pack or the zip")
        if entry.flag_bits & ENCRYPTED_FLAG:
            raise self.refused("this zip needs a password")
        if entry.compress_type not in SAFE_COMPRESSIONS:
            raise self.refused(f"the member {quoted(entry.filename)} uses a compression that cannot be unpacked safely")


class Zip(Files):
    def __init__(self, archive: _Archive, members: dict[str, zipfile.ZipInfo], folder: PurePosixPath) -> None:
        self.archive = archive
        self.members = members
        self.folder = folder

    @classmethod
    def open(cls, path: Path) -> "Zip":
        """Open a zip that holds one pack, at its top or in a folder."""
        return cls.of_pack(path, str(path))

    @classmethod
    def of_pack(cls, content: Path | bytes, label: str) -> "Zip":
        archive = _Archive(content, label, PACK_FIX)
        members = archive.members()
        top = _pack_folder(archive, members)
        in_pack = {str(name.relative_to(top)): entry for name, entry in members.items() if name.is_relative_to(top)}
        return cls(archive, in_pack, folder=PurePosixPath())

    @classmethod
    def among(cls, files: Files, name: str) -> "Zip":
        """Open a zip that a scenario names."""
        archive = _Archive(files.read(name), files.label(name), "unpack it, and name the file inside.")
        return cls(archive, {str(key): entry for key, entry in archive.members().items()}, folder=PurePosixPath())

    def unpacked(self) -> dict[str, bytes]:
        """Every file, by its name as the zip spells it."""
        found = {}
        for key, entry in self.members.items():
            parts = PureWindowsPath(_member_name(entry)).parts[-len(PurePosixPath(key).parts) :]
            found["/".join(parts)] = self.read(key)
        return found

    def label(self, name: str) -> str:
        return f"{self.archive.label}/{inside_pack(self.folder, name)}"

    def _entry(self, name: str) -> zipfile.ZipInfo | None:
        return self.members.get(name_key(str(inside_pack(self.folder, name))))

    def exists(self, name: str) -> bool:
        return self._entry(name) is not None

    def _read(self, name: str, count: int) -> bytes:
        entry = self._entry(name)
        assert entry
        if stat.S_ISLNK(entry.external_attr >> UNIX_MODE_SHIFT):
            raise mistake(f"{self.label(name)} is a link", "a zip must hold the file itself.")
        try:
            with (
                catch_warnings(action="ignore"),
                self.archive.opened() as raw,
                zipfile.ZipFile(raw).open(entry) as file,
            ):
                return file.read(count)
        except DAMAGED as error:
            raise mistake(f"this cannot be unpacked ({error})", "get a new copy.", file=self.label(name)) from None

    def beside(self, name: str) -> "Zip":
        return Zip(self.archive, self.members, inside_pack(self.folder, name).parent)


def _pack_folder(archive: _Archive, names: Iterable[PurePosixPath]) -> PurePosixPath:
    """The folder of a zip that holds its pack.yaml. Any other pack.yaml must lie below it."""
    folders = [name.parent for name in names if name.name == PACK_FILE]
    if not folders:
        raise archive.refused(f"this zip holds no {PACK_FILE}")
    top = min(folders, key=lambda folder: len(folder.parts))
    if not all(folder.is_relative_to(top) for folder in folders):
        raise archive.refused("this zip holds several packs")
    return top


def _member_name(entry: zipfile.ZipInfo) -> str:
    """A member's name, the same on every Python. macOS writes UTF-8 without the flag that says so."""
    if entry.flag_bits & UTF8_NAME_FLAG:
        return entry.orig_filename
    stored = entry.orig_filename.encode("cp437")
    name = (_unicode_path(entry.extra, stored) or stored).decode(errors="replace")
    return entry.orig_filename if UNDECODABLE in name else name


def _unicode_path(extra: bytes, stored_name: bytes) -> bytes:
    while len(extra) >= EXTRA_HEADER.size:
        kind, length = EXTRA_HEADER.unpack_from(extra)
        field, extra = extra[EXTRA_HEADER.size :][:length], extra[EXTRA_HEADER.size + length :]
        if kind == UNICODE_PATH_FIELD and field.startswith(UNICODE_PATH_HEADER.pack(1, zlib.crc32(stored_name))):
            return field[UNICODE_PATH_HEADER.size :]
    return b""
