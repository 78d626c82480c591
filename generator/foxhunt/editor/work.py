"""Printing, playtesting and packing, by the code that the commands use."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from foxhunt.build import packing, plans, playtest, run
from foxhunt.build.render import Extras, wording_key
from foxhunt.editor.folder import Workspace, safe_stem
from foxhunt.editor.splice import rewritten
from foxhunt.encounters import USUAL_GAMES
from foxhunt.encounters.playtest import Progress
from foxhunt.errors import mistake
from foxhunt.files import PACK_FILE, YAML_SUFFIXES
from foxhunt.load.packs import stem_of
from foxhunt.load.sources import Loaded, Overrides


def build(progress: Progress, workspace: Workspace, name: str, vtt: bool) -> dict[str, Any]:
    loaded = workspace.load(name)
    theme = loaded.stationery.theme
    options = run.Options(workspace.output_of(loaded), extras=Extras(vtt=vtt), cores=1)
    (built,) = run.build([workspace.scenario(name)], Overrides(within=workspace.root), options)
    assert built.first
    pdfs = [
        {
            "file": workspace.name_of(built.folder / file),
            "name": theme.plain(wording_key("file", file)),
            "copies": theme.plain(wording_key("copies", file)),
            "sheets": count,
            "secret": not file.startswith("players/"),
        }
        for file, count in built.first.page_counts.items()
    ]
    pictures = [workspace.name_of(file) for file in built.files if file.parent.name == "vtt"]
    news = [line for line in built.news if line not in built.first.remarks]
    return {"pdfs": pdfs, "pictures": pictures, "folder": str(built.folder), "news": news, "code": built.first.code}


def test(progress: Progress, workspace: Workspace, name: str) -> dict[str, Any]:
    source, overrides = workspace.scenario(name), Overrides(within=workspace.root)
    (findings,) = playtest.playtest(source, overrides, workspace.output_of(workspace.load(name)), USUAL_GAMES, progress)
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
    workspace.output.mkdir(exist_ok=True)
    with TemporaryDirectory(prefix=".pack-", dir=workspace.output) as folder:
        for name, data in _gathered(workspace, chosen, overrides, title).items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(data)
        packing.pack(folder, target, Path(folder, "nothing built"))
    return {"file": workspace.name_of(target)}


def _gathered(workspace: Workspace, chosen: dict[str, Loaded], overrides: Overrides, title: str) -> dict[str, bytes]:
    """The files of a pack of just these scenarios, with their deals and whatever they use."""
    homes = {loaded.entry.path if loaded.pack else workspace.root for loaded in chosen.values()}
    home = homes.pop() if len(homes) == 1 else workspace.root
    names = {workspace.path(name).relative_to(home).as_posix(): loaded for name, loaded in chosen.items()}
    pack = next(iter(chosen.values())).pack
    if pack and pack.path == home and len(pack.settings.scenarios) == len(chosen):
        about = rewritten(pack.document.text, pack.document.values | {"title": title})  # it keeps its introduction
    else:
        about = yaml.safe_dump({"title": title, "scenarios": list(names)}, allow_unicode=True)
    files = {PACK_FILE: about.encode()}
    stems = {loaded.entry.stem for loaded in chosen.values()}
    for name, loaded in names.items():
        files[plans.pack_member(loaded)] = packing.deal_to_pack(loaded, workspace.output_of(loaded))
        values = dict(loaded.document.values)  # with what it took from a pack of its own
        if values.get("next") and stem_of(values["next"]) not in stems:
            del values["next"]
        files[name] = rewritten(loaded.document.text, values).encode()
    for path in overrides.used:
        is_used = path.is_file() and path.is_relative_to(home) and path.name not in (PACK_FILE, "answers.json")
        if is_used and not (path.suffix.lower() in YAML_SUFFIXES and b"encounter" in path.read_bytes().lower()):
            files.setdefault(path.relative_to(home).as_posix(), path.read_bytes())
    return files
