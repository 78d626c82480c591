"""All the scenarios that one command names. A bad one is noted, and costs no other."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from foxhunt.build.owners import Claim
from foxhunt.build.plans import Wish
from foxhunt.errors import Problems, mistake, quoted
from foxhunt.load import sources
from foxhunt.load.packs import Pack
from foxhunt.load.sources import Entry, Loaded, Overrides

Source = str | Path
Result = TypeVar("Result")


class Batch:
    def __init__(self, named: Sequence[Source], overrides: Overrides) -> None:
        self.problems = Problems()
        self.scenarios: dict[Entry, Loaded] = {}
        self.packs: dict[Pack, list[Entry]] = {}
        self.named_count = 0
        for source in dict.fromkeys(named):
            with self.problems.at():
                self._load(source, overrides)

    def _load(self, source: Source, overrides: Overrides) -> None:
        entries, pack = sources.find(source, overrides.used, overrides.within)
        self.named_count += len(entries)
        if pack:
            self.packs[pack] = entries
        for entry in entries:
            with self.problems.at():
                self.scenarios[entry] = sources.load(entry, overrides, pack)

    def check_wish(self, wish: Wish) -> None:
        if wish.deal and self.named_count > 1:
            raise mistake("a deal belongs to one scenario", "name just that scenario's file.", file="--deal")

    def folders(self, output: Path) -> list[Path]:
        """Every folder to be written, in an order that all builds share, so that none waits on another for ever."""
        claims = [Claim.of_scenario(loaded, output) for loaded in self.scenarios.values()]
        claims += [Claim.of_books(pack, output) for pack in self.packs]
        by_name: dict[str, Claim] = {}
        for claim in claims:
            rival = by_name.setdefault(claim.folder.name.lower(), claim)
            if rival.source != claim.source:
                cause = f"this and {rival.source} would both be written to the folder {quoted(claim.folder.name)}"
                raise mistake(
                    cause, "rename one, or build them into different folders with -o.", file=str(claim.source)
                )
        return [by_name[name].folder for name in sorted(by_name)]

    def whole_packs(self, done: Mapping[Entry, Result]) -> Iterator[tuple[Pack, list[tuple[Loaded, Result]]]]:
        """Each pack whose scenarios are all done, with their results."""
        for pack, entries in self.packs.items():
            if all(entry in done for entry in entries):
                yield pack, [(self.scenarios[entry], done[entry]) for entry in entries]
