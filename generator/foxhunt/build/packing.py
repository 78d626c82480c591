"""A pack folder becomes a zip that is the same, byte for byte, wherever it is made."""

import os
import zipfile
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from foxhunt import limits
from foxhunt.build import run
from foxhunt.build.output import MANIFEST, writable
from foxhunt.errors import Problems, mistake
from foxhunt.files import PACK_FILE, Zip, readable
from foxhunt.load.sources import Overrides
from foxhunt.rules.dice import fresh_seed

CLUTTER = ("__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini")


def pack(source: str | Path, target: Path) -> list[str]:
    """Check the pack and write it. Returns the names of its files."""
    overrides, problems = Overrides(), Problems()
    loaded, packs = run.load_all([source], overrides, problems)
    problems.raise_any()
    if not packs or not (found := next(iter(packs))).path.is_dir():
        raise mistake("this is not a pack folder", f"name a folder that has a {PACK_FILE}.", file=str(source))
    for one in loaded.values():
        with problems.at(), one.document.blamed():
            if not one.seed:
                cause = "this scenario has no seed, so no one else would get your deal"
                raise mistake(
                    cause, f"add `seed: {fresh_seed()}`, or the seed in your gm/answers.json to keep that deal."
                )
    problems.raise_any()
    list(run.check([source], overrides))
    with readable(found.path):
        needed = (path for path in overrides.used if path.is_file() and path.is_relative_to(found.path))
        names = sorted({path.relative_to(found.path).as_posix() for path in (*_contents(found.path), *needed)})
        with found.document.blamed():
            if (
                len(names) > limits.PACK_FILES
                or sum((found.path / name).stat().st_size for name in names if found.files.exists(name))
                > limits.PACK_BYTES
            ):
                raise mistake(
                    f"the folder is past the limit of {limits.PACK_FILES:,} files and {limits.PACK_BYTES:,} bytes",
                    "remove what the pack does not need.",
                )
            with zipfile.ZipFile(data := BytesIO(), "w") as archive:
                for name in names:
                    entry = zipfile.ZipInfo(name)
                    entry.create_system, entry.external_attr = 3, 0o100644 << 16
                    # Stored, since two builds of zlib may compress the same bytes differently.
                    archive.writestr(entry, found.files.read(name))
    _write(target, data.getvalue())
    return names


def _contents(folder: Path) -> Iterator[Path]:
    """All but hidden files, zips and built output, which holds the author's answers."""
    for parent, folders, files in os.walk(folder):
        folders[:] = [
            name
            for name in folders
            if name[0] != "." and name not in CLUTTER and not Path(parent, name, MANIFEST).exists()
        ]
        yield from (
            Path(parent, name)
            for name in files
            if name[0] != "." and name not in CLUTTER and not name.lower().endswith(".zip")
        )


def _write(target: Path, data: bytes) -> None:
    if target.suffix.lower() != ".zip":
        raise mistake("a pack's name must end in .zip", "change the name after -o.", file=str(target))
    with writable(target):
        if target.exists():
            refusal = Problems()
            with refusal.at():
                Zip.open(target)
            if refusal.found:
                raise mistake(
                    "this file is there already, and is not a pack",
                    "choose another name, or remove it.",
                    file=str(target),
                )
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{target.name}.{os.getpid()}")
        try:
            draft.write_bytes(data)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
