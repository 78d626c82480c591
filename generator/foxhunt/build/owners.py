"""Whose an output folder is. Two scenarios can share a file name, and so a folder's name."""

import os
from pathlib import Path
from typing import NamedTuple

from foxhunt import bundled
from foxhunt.build.answers import ANSWERS
from foxhunt.build.record import Origin, Record
from foxhunt.encounters.keeping import digest
from foxhunt.errors import InputError, mistake
from foxhunt.load.packs import Pack
from foxhunt.load.sources import Loaded

EXAMPLE = "example:"  # in place of a path, which would change with every installation


class Claim(NamedTuple):
    """A scenario or a pack, and the folder that it would be built into."""

    source: Path
    text: str
    self_contained: bool  # whether any copy of the same text makes the same deal
    folder: Path

    @classmethod
    def of_scenario(cls, loaded: Loaded, output: Path) -> "Claim":
        source = loaded.entry.path / (loaded.entry.member or "")
        text = digest(scenario=loaded.document.text, pack=loaded.pack.settings.title if loaded.pack else None)
        return cls(source, text, bool(loaded.scenario.seed), output / loaded.entry.stem)

    @classmethod
    def of_books(cls, pack: Pack, output: Path) -> "Claim":
        return cls(pack.path, digest(pack=pack.document.text), True, output / f"{pack.name}-books")

    @property
    def origin(self) -> Origin:
        source = self.source.resolve()
        if source.is_relative_to(bundled.SCENARIOS.resolve()):
            name = EXAMPLE + source.relative_to(bundled.SCENARIOS.resolve()).as_posix()
            return Origin(path=name, full_path=name, text=self.text)
        try:
            path = Path(os.path.relpath(source, self.folder.resolve()))
        except ValueError:  # on another drive
            path = source
        return Origin(path=path.as_posix(), full_path=source.as_posix(), text=self.text)

    def is_owner(self, recorded: Origin, same_deal: bool = False) -> bool:
        """`same_deal` says that the source has a seed, and that the folder's digests hold for it."""
        mine = self.origin
        if mine.path == recorded.path or mine.full_path == recorded.full_path:
            return True
        same_text = mine.text == recorded.text
        if self._is_still_there(recorded):
            return same_text and self.self_contained
        return same_text or same_deal  # it has been moved

    def _is_still_there(self, recorded: Origin) -> bool:
        if recorded.path.startswith(EXAMPLE):
            return True
        paths = (Path(os.path.normpath(self.folder.resolve() / recorded.path)), Path(recorded.full_path))
        in_a_zip = any(os.path.isfile(parent) for path in paths for parent in path.parents)  # noqa: PTH113
        return in_a_zip or any(map(os.path.exists, paths))

    def refusal(self, record: Record) -> InputError:
        owner = record.origin.full_path.replace(EXAMPLE, "the example ") if record.origin else "another scenario"
        fix = (
            "rename yours, or build it into another folder with -o. To take this folder over, add --redeal; "
            "what it holds is set aside."
        )
        if ANSWERS in record.files:
            fix += f" If it is the same game, carry on with --deal {self.folder / ANSWERS}."
        return mistake(f"this folder was built from {owner}, not from {self.source}", fix, file=str(self.folder))
