"""The folder that the editor was opened on. It reads and writes nothing outside it."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from foxhunt import bundled, limits
from foxhunt.build.writing import writable
from foxhunt.chance import fresh_seed
from foxhunt.errors import InputError, mistake, quoted
from foxhunt.files import PACK_FILE, YAML_SUFFIXES, Folder
from foxhunt.load import document, sources
from foxhunt.load.packs import open_pack
from foxhunt.load.sources import Loaded, Overrides
from foxhunt.zips import Zip

OUTPUT = "output"
DEEPEST = 2  # folders below this one, in which scenarios are looked for
MOST_LISTED = 60
LONGEST_STEM = 60
DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)", re.IGNORECASE)  # Windows takes these for hardware
BLANKS = {
    "homing": "encounter: homing\ntitle: New hunt\nseed: {seed}\nzone: California\nrule: {{step: fit}}\n",
    "triangulate": "encounter: triangulate\ntitle: New sitrep\nseed: {seed}\nterrain: blank\n",
}


def usual_folder() -> Path:
    documents = Path.home() / "Documents"
    return (documents if documents.is_dir() else Path.home()) / "Foxhunt"


def safe_stem(name: str) -> str:
    """Part of a file name that every system accepts, from any text."""
    stem = re.sub(r"\W+", "-", name).strip("-")[:LONGEST_STEM]
    return stem if stem and not DEVICES.fullmatch(stem) else "game"


class Workspace:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.output = self.root / OUTPUT
        self.files = Folder(self.root, pack=self.root)

    def path(self, name: str) -> Path:
        """The path of a name in this folder. No name or link may lead out of it."""
        return Path(self.files.label(name))

    def name_of(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def scenario(self, name: str) -> Path:
        if not name.lower().endswith(YAML_SUFFIXES) or Path(name).name == PACK_FILE:
            raise mistake(f"{quoted(name)} is not a scenario file", "choose one that ends in .yaml.")
        return self.path(name)

    def load(self, name: str, text: str | None = None, overrides: Overrides | None = None) -> Loaded:
        entry = sources.entry_for(self.scenario(name), set(), within=self.root)
        return sources.load(entry, overrides or Overrides(within=self.root), text=text)

    def recent(self) -> list[dict[str, str]]:
        """Its scenarios, the latest changed first."""
        found = []
        for path in sorted(self._yaml_files(), key=lambda path: -path.lstat().st_mtime)[:MOST_LISTED]:
            with suppress(InputError):
                name = self.name_of(path)
                text = self.files.text(name, limits.YAML_BYTES)
                if "encounter" in text.lower():
                    found.append({"file": name, "title": title_in(text) or path.stem})
        return found

    def _yaml_files(self) -> Iterator[Path]:
        for parent, folders, files in os.walk(self.root):
            is_deep = len(Path(parent).relative_to(self.root).parts) >= DEEPEST
            folders[:] = [name for name in folders if not (is_deep or name == OUTPUT or name.startswith("."))]
            yield from (
                Path(parent, name) for name in files if name.lower().endswith(YAML_SUFFIXES) and name != PACK_FILE
            )

    def unused(self, folder: Path, stem: str, suffix: str) -> Path:
        """A path that is free. So is its output folder, which may hold the deal of an earlier game of that name."""
        free, number = safe_stem(stem), 1
        while os.path.lexists(folder / f"{free}{suffix}") or os.path.lexists(self.output / free):
            number += 1
            free = f"{safe_stem(stem)}-{number}"
        return folder / f"{free}{suffix}"

    def add(self, folder: Path, name: str, data: bytes) -> Path:
        """Save a new file under this name, or a free one like it."""
        path = self.unused(folder, Path(name).stem, "." + safe_stem(Path(name).suffix).lower())
        _create(path, data)
        return path

    def blank(self, encounter: str) -> str:
        text = BLANKS[encounter].format(seed=fresh_seed())
        return self.name_of(self.add(self.root, f"{encounter}.yaml", text.encode()))

    def from_example(self, name: str) -> str:
        """Copy a bundled scenario or pack. Returns the scenario to open."""
        source = bundled.examples()[name]
        if source.is_dir():
            return self._add_pack(name, {path.name: path.read_bytes() for path in source.glob("*.yaml")})
        return self.name_of(self.add(self.root, source.name, source.read_bytes()))

    def receive(self, name: str, data: bytes) -> str:
        """Keep a scenario or unpack a pack that was dropped on the page. Returns the scenario to open."""
        if name.lower().endswith(YAML_SUFFIXES):
            return self.name_of(self.add(self.root, f"{Path(name).stem}.yaml", data))
        if not name.lower().endswith(".zip"):
            raise mistake(f"{quoted(name)} is not a scenario or a pack", "choose a .yaml or a .zip file.")
        return self._add_pack(Path(name).stem, Zip.of_pack(data, name).unpacked())

    def _add_pack(self, name: str, files: dict[str, bytes]) -> str:
        folder = self.unused(self.root, name, "")
        inside = Folder(folder, pack=folder)
        for member, data in files.items():
            _create(Path(inside.label(member)), data)
        return self.first_in_pack(folder.name)

    def first_in_pack(self, folder: str) -> str:
        """The first scenario of the pack in this subfolder, or nothing if there is no pack."""
        if not self.files.exists(f"{folder}/{PACK_FILE}"):
            return ""
        pack = open_pack(self.path(folder))
        return self.name_of(Path(pack.files.label(pack.settings.scenarios[0])))

    def output_of(self, loaded: Loaded) -> Path:
        """Each subfolder has its own, since two packs may use the same file names."""
        home = loaded.entry.path if loaded.pack else loaded.entry.path.parent
        return self.output / home.relative_to(self.root)


def _create(path: Path, data: bytes) -> None:
    with writable(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(data)


def title_in(text: str) -> str:
    with suppress(InputError):
        title = document.parse(text, "").values.get("title")
        return title if isinstance(title, str) else ""
    return ""
