"""Foxhunt from Python: `load` a scenario, `deal` it, or `build` its files. Mistakes raise `InputError`."""

import json
from pathlib import Path
from typing import Any

from foxhunt.build import render, run
from foxhunt.errors import InputError, mistake
from foxhunt.load import sources
from foxhunt.load.sources import Loaded, Overrides
from foxhunt.rules.dice import fresh_seed

__all__ = ["InputError", "Loaded", "build", "deal", "load"]


def load(source: str | Path) -> Loaded:
    """A scenario file or a bundled example, validated. Its settings are in `.scenario`."""
    entries, pack = sources.find(source, set())
    if pack:
        raise mistake("this is a pack, not a scenario", "load one of its files, or pass it to build.", file=str(source))
    return sources.load(entries[0], Overrides())


def deal(loaded: Loaded, seed: str | int | None = None, number: int = 1) -> dict[str, Any]:
    """The deal, exactly as gm/answers.json holds it. Nothing is drawn or written."""
    if number < 1:
        raise mistake("deals are numbered from 1", "pass 1 or more.")
    setup = loaded.prepare(loaded.seed or fresh_seed() if seed is None else str(seed))
    with loaded.document.blamed():
        return dict(json.loads(json.dumps(render.answers(loaded, loaded.encounter.deal(setup, number)))))


def build(
    source: str | Path,
    output: str | Path = "output",
    *,
    seed: str | int | None = None,
    paper: str | None = None,
    theme: str | None = None,
    party: str | Path | None = None,
    deals: int = 1,
    png: bool = False,
    cores: int | None = 1,
) -> list[Path]:
    """What `foxhunt build` does. Returns the files written. With more cores, call it under a `__main__` guard."""
    overrides = Overrides(None if seed is None else str(seed), paper, theme, Path(party) if party else None)
    return [file for built in run.build([source], Path(output), overrides, deals, png, cores) for file in built.files]
