"""Printing, playtesting and packing, by the code that the commands use."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from foxhunt.build import packing, plans, playtest, run
from foxhunt.build.render import Extras, wording_key
from foxhunt.editor.folder import Workspace, safe_stem
from foxhunt.editor.splice import rewritten
from foxhunt.encounters.playtest import Progress
from foxhunt.errors import mistake
from foxhunt.files import PACK_FILE
from foxhunt.load.sources import Loaded, Overrides

GAMES = 1000


def build(progress: Progress, workspace: Workspace, name: str, vtt: bool) -> dict[str, Any]:
    theme = workspace.load(name).stationery.theme
    options = run.Options(workspace.output, extras=Extras(vtt=vtt), cores=1)
    (built,) = run.build([workspace.scenario(name)], Overrides(within=workspace.root), options)
    assert built.first
    pdfs = [
        {
            "file": workspace.name_of(built.folder / file),
            "name": theme.plain(wording_key("file", file)),
            "copies": theme.plain(wording_key("copies", file)),
            "sheets": len(pages),
            "secret": not file.startswith("players/"),
        }
        for file, pages in built.first.pages.items()
    ]
    pictures = [workspace.name_of(file) for file in built.files if file.parent.name == "vtt"]
    news = [line for line in built.news if line not in built.first.remarks]
    return {"pdfs": pdfs, "pictures": pictures, "folder": str(built.folder), "news": news, "code": built.first.code}


def test(progress: Progress, workspace: Workspace, name: str) -> dict[str, Any]:
    source, overrides = workspace.scenario(name), Overrides(within=workspace.root)
    (findings,) = playtest.playtest(source, overrides, workspace.output, GAMES, progress)
    return {
        "lines": findings.figures,
        "verdict": findings.verdict,
        "advice": findings.advice,
        "file": workspace.name_of(findings.report),
        "pages": findings.pages,
    }


def pack(progress: Progress, workspace: Workspace, names: list[str], title: str) -> dict[str, Any]:
    if not names:
        raise mistake("no scenario is chosen", "tick one or more.")
    overrides = Overrides(within=workspace.root)
    chosen = {name: workspace.load(name, overrides=overrides) for name in names}
    target = workspace.unused(workspace.output, safe_stem(title), ".zip")
    packs = {loaded.entry.path for loaded in chosen.values()}
    first = chosen[names[0]]
    if first.pack and len(packs) == 1 and len(first.pack.settings.scenarios) == len(chosen):
        packing.pack(first.pack.path, target, workspace.output)  # with its own title and introduction
    else:
        workspace.output.mkdir(exist_ok=True)
        with TemporaryDirectory(prefix=".pack-", dir=workspace.output) as folder:
            _gather(workspace, chosen, overrides, title, Path(folder))
            packing.pack(folder, target, workspace.output)
    return {"file": workspace.name_of(target)}


def _gather(workspace: Workspace, chosen: dict[str, Loaded], overrides: Overrides, title: str, folder: Path) -> None:
    """Lay the scenarios out as a pack, with their deals and the files that they use."""
    files = {PACK_FILE: yaml.safe_dump({"title": title, "scenarios": list(chosen)}, allow_unicode=True).encode()}
    for name, loaded in chosen.items():
        files[plans.pack_member(loaded)] = packing.deal_to_pack(loaded, workspace.output)
        values = dict(loaded.document.values)  # with what it took from a pack of its own
        if loaded.next and workspace.name_of(loaded.entry.path / loaded.next) not in chosen:
            del values["next"]
        files[name] = rewritten(loaded.document.text, values).encode()
    for path in overrides.used:
        is_used = path.is_file() and path.name not in (PACK_FILE, "answers.json")
        if is_used and not (path.suffix == ".yaml" and b"encounter:" in path.read_bytes()):
            files.setdefault(workspace.name_of(path), path.read_bytes())
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
