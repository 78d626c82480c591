"""A pack folder becomes a zip that carries its deals, and is the same, byte for byte, wherever it is made."""

import os
import zipfile
from collections.abc import Iterator, Mapping
from io import BytesIO
from pathlib import Path

from foxhunt import limits
from foxhunt.build import answers, plans
from foxhunt.build.batch import Batch
from foxhunt.build.check import check, decided
from foxhunt.build.plans import Wish
from foxhunt.build.record import MANIFEST
from foxhunt.build.writing import replacement, writable
from foxhunt.chance import fresh_seed
from foxhunt.errors import InputError, mistake
from foxhunt.files import PACK_FILE, YAML_SUFFIXES, Files, readable
from foxhunt.load.packs import Pack
from foxhunt.load.sources import Loaded, Overrides
from foxhunt.zips import UNIX_MODE_SHIFT, Zip

CLUTTER = ("__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini")
UNIX = 3
PLAIN_FILE = 0o100644 << UNIX_MODE_SHIFT


def pack(source: str | Path, target: Path, built_in: Path) -> list[str]:
    """Check the pack and write it, with the deals that a build into `built_in` would use. Returns its files' names."""
    if target.suffix.lower() != ".zip":
        raise mistake("a pack's name must end in .zip", "change the name after -o.", file=str(target))
    overrides = Overrides()
    batch = Batch([source], overrides)
    batch.problems.raise_any()
    found = next(iter(batch.packs), None)
    if not found or not found.path.is_dir():
        raise mistake("this is not a pack folder", f"name a folder that has a {PACK_FILE}.", file=str(source))
    _require_seeds(batch)
    for _ in check([source], overrides, built_in, Wish(), advise=False):
        pass  # it raises any mistakes
    deals = {plans.pack_member(loaded): deal_to_pack(loaded, built_in) for loaded in batch.scenarios.values()}
    with readable(found.path), found.document.blamed():
        names = _names_to_pack(found.path, overrides.used) - deals.keys()
        _check_size(found, names, deals)
        files = {name: _portable(found.files, name) for name in names} | deals
    _write(target, _zipped(files))
    return sorted(files)


def _require_seeds(batch: Batch) -> None:
    for loaded in batch.scenarios.values():
        with batch.problems.at(), loaded.document.blamed():
            if not loaded.seed:
                fix = f"add `seed: {fresh_seed()}`, or the seed on your cheat sheet to keep that deal."
                raise mistake("this scenario has no seed, so no one else would get your deal", fix)
    batch.problems.raise_any()


def deal_to_pack(loaded: Loaded, built_in: Path) -> bytes:
    decision = decided(loaded, built_in)
    deal = decision.plan.deal(loaded, decision.plan.prepare(loaded))
    return answers.to_bytes(answers.of(loaded.scenario.encounter, deal) | {plans.DIGESTS: decision.record.digests})


def _names_to_pack(folder: Path, used: set[Path]) -> set[str]:
    """The folder's contents, and anything else in it that a scenario reads."""
    needed = [path for path in used if path.is_file() and path.is_relative_to(folder)]
    return {path.relative_to(folder).as_posix() for path in (*_contents(folder), *needed)}


def _portable(files: Files, name: str) -> bytes:
    """YAML becomes UTF-8, since the receiver's computer may guess another code page."""
    if name.lower().endswith(YAML_SUFFIXES):
        return files.text(name, limits.FILE_BYTES).encode()
    return files.read(name)


def _contents(folder: Path) -> Iterator[Path]:
    """All but hidden files, zips and built output."""

    def wanted(name: str) -> bool:
        return not name.startswith(".") and name not in CLUTTER

    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if wanted(name) and not Path(parent, name, MANIFEST).exists()]
        yield from (Path(parent, name) for name in files if wanted(name) and not name.lower().endswith(".zip"))


def _check_size(found: Pack, names: set[str], deals: Mapping[str, bytes]) -> None:
    size = sum((found.path / name).stat().st_size for name in names if found.files.exists(name))
    if len(names) + len(deals) > limits.PACK_FILES or size + sum(map(len, deals.values())) > limits.PACK_BYTES:
        cause = f"the folder is past the limit of {limits.PACK_FILES:,} files and {limits.PACK_BYTES:,} bytes"
        raise mistake(cause, "remove what the pack does not need.")


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """Stored, not compressed, since two builds of zlib may compress the same bytes differently."""
    with zipfile.ZipFile(data := BytesIO(), "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = UNIX
            entry.external_attr = PLAIN_FILE
            archive.writestr(entry, files[name])
    return data.getvalue()


def _write(target: Path, data: bytes) -> None:
    with writable(target):
        if target.exists() and not _is_a_pack(target):
            fix = "choose another name, or remove it."
            raise mistake("this file is there already, and is not a pack", fix, file=str(target))
        target.parent.mkdir(parents=True, exist_ok=True)
        with replacement(target, data) as new:
            new.replace(target)


def _is_a_pack(path: Path) -> bool:
    try:
        Zip.open(path)
    except InputError:
        return False
    return True
