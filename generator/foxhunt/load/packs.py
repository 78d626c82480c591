"""A pack: a folder or a zip whose pack.yaml lists scenarios."""

from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import Any

from pydantic import model_validator

from foxhunt import limits
from foxhunt.encounters.scenario import Shared
from foxhunt.errors import Problems, mistake, quoted, too_new
from foxhunt.files import PACK_FILE, Files, Folder
from foxhunt.load import document
from foxhunt.load.document import Document
from foxhunt.load.validation import validate
from foxhunt.settings import FileName, Line, Name, Settings, Several, Story, about
from foxhunt.zips import Zip

FORMAT = 1
SPELLINGS = {"license": "licence", "format_version": "format"}
LONGEST_VERSION = 9  # digits


class PackFile(Settings):
    """What pack.yaml holds."""

    title: Name = about("The pack's name, printed on the cover.")
    author: Line = about("Who wrote it.", "")
    licence: Line = about("The terms that it is shared under.", "")
    format: int = about("The version of the pack format.", FORMAT, ge=1)
    introduction: Story = about("Text for the GM's book.", "")
    blurb: Story = about("Text for the cover of the GM's book.", "", max_length=800)
    defaults: Shared = about("Settings for every scenario that does not give its own.", Shared.model_construct())
    scenarios: Several[FileName] = about(
        "The scenario files, in order.", min_length=1, max_length=limits.PACK_SCENARIOS
    )

    @model_validator(mode="before")
    @classmethod
    def _either_spelling(cls, given: Any) -> Any:
        """Read other spellings as the usual ones. Where both are given, the other stays, and is reported."""
        respelt = {}
        for key, value in given.items():
            usual = SPELLINGS.get(key, key)
            respelt[key if usual in given else usual] = value
        return respelt


@dataclass(frozen=True, eq=False)
class Pack:
    """An opened pack, whose pack.yaml is valid."""

    path: Path
    files: Files
    document: Document
    settings: PackFile

    @property
    def name(self) -> str:
        return self.path.stem if self.path.is_file() else self.path.resolve().name

    def listed(self, name: str) -> str | None:
        """The entry in `scenarios` that a name refers to."""
        wanted = PureWindowsPath(name)
        for entry in self.settings.scenarios:
            if wanted in (PureWindowsPath(entry), PureWindowsPath(stem_of(entry))):
                return entry
        return None


def stem_of(name: str) -> str:
    """A file's name without its folders, after either kind of slash, and without its ending."""
    file = PureWindowsPath(name).name
    return file.rpartition(".")[0] or file  # pathlib's stem treats leading dots differently from Python 3.14


def open_pack(path: Path, used: set[Path] | None = None) -> Pack:
    """Open a folder or a zip, and check its pack.yaml. The files read from a folder are added to `used`."""
    files = Folder(path, pack=path, used=used) if path.is_dir() else Zip.open(path)
    if not files.exists(PACK_FILE):
        fix = "name a scenario file, or add one with `title` and `scenarios`."
        raise mistake(f"this folder has no {PACK_FILE}", fix, file=str(path))
    source = document.read(files, PACK_FILE)
    with source.blamed():
        # Checked first: a newer pack's unknown settings would only confuse.
        _refuse_newer_format(source)
        _refuse_scenario_settings(source)
        settings = validate(PackFile, source)
        _refuse_shared_names(settings.scenarios)
    return Pack(path, files, source, settings)


def _refuse_newer_format(source: Document) -> None:
    for key in ("format", "format_version"):
        major, _, _ = str(source.values.get(key, "")).partition(".")
        digits = major[:LONGEST_VERSION]
        if major.isdecimal() and int(digits) > FORMAT:
            raise too_new("pack", digits, FORMAT, key)


def _refuse_scenario_settings(source: Document) -> None:
    misplaced = source.values.keys() & Shared.model_fields
    if misplaced:
        fix = "to give it to them all, indent it under `defaults:`."
        raise mistake("this is a setting for scenarios", fix, min(misplaced))


def _refuse_shared_names(scenarios: list[str]) -> None:
    """Each scenario's output folder is named after its file, so no two files may share a stem."""
    problems = Problems()
    stems = set()
    for index, name in enumerate(scenarios):
        stem = stem_of(name).lower()
        if stem in stems:
            cause = f"two scenarios would both be written to {quoted(stem)}"
            problems.add(cause, "list each once, and give each its own name.", "scenarios", index)
        stems.add(stem)
    problems.raise_any()
