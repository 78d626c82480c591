"""What the user names on the command line becomes scenarios that are ready to deal."""

import ntpath
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple, TypeVar

from foxhunt import bundled, encounters, limits
from foxhunt.draw.fonts import Fonts
from foxhunt.draw.sizes import PAPERS
from foxhunt.encounters.base import AnyEncounter
from foxhunt.encounters.keeping import Digests
from foxhunt.encounters.party import Party
from foxhunt.encounters.scenario import Scenario, Shared
from foxhunt.errors import InputError, Problems, mistake, quoted, suggestion, under
from foxhunt.files import PACK_FILE, Files, Folder, readable
from foxhunt.load import document, themes
from foxhunt.load.document import Document
from foxhunt.load.packs import Pack, open_pack, stem_of
from foxhunt.load.validation import validate
from foxhunt.settings import choice_key
from foxhunt.typeset.stationery import Stationery

S = TypeVar("S", bound=Shared)
PACK_SEARCH_DEPTH = 3  # how many folders above a scenario its pack.yaml may be
# A mistake in one of these would make later checks report things that are not wrong.
FOUNDATIONS = {
    "zone",
    "units",
    "system",
    "beacons",
    "places",
    "start",
    "spacing",
    "find_radius",
    "map",
    "terrain",
    "deployment",
    "party",
    "decoy",
}


@dataclass(frozen=True)
class Overrides:
    """What the user sets from outside the scenario."""

    seed: str | None = None
    paper: str | None = None
    theme: str | None = None
    party: Path | None = None
    within: Path | None = None  # a folder that no scenario's files may lie outside
    used: set[Path] = field(default_factory=set, compare=False)  # fills with every file read


class Entry(NamedTuple):
    """Where to find one scenario: a file, or a pack and a name in it."""

    path: Path
    member: str | None = None

    @property
    def stem(self) -> str:
        return stem_of(self.member) if self.member else self.path.stem


@dataclass(frozen=True, eq=False)
class Loaded:
    """A valid scenario, with all that is needed to deal and print it."""

    entry: Entry
    document: Document
    files: Files
    encounter: AnyEncounter
    scenario: Scenario
    stationery: Stationery
    pack: Pack | None
    asked_seed: str | None  # by --seed
    next: str | None  # the pack's entry for the scenario that follows
    next_title: str

    @property
    def seed(self) -> str | None:
        """The seed that the user asked for, or else the scenario's own, if it has one."""
        if not self.asked_seed:
            return self.scenario.seed
        # One seed for a whole pack must not hide two scenarios alike. A cheat sheet prints it with this ending.
        ending = f"/{self.entry.stem}" if self.pack else ""
        return self.asked_seed.removesuffix(ending) + ending

    def digests(self, seed: str) -> Digests:
        """Digests of the settings that a deal from this seed depends on."""
        with self.document.blamed():
            return self.encounter.digests(self.scenario, self.files, seed)


def find(source: str | Path, used: set[Path], within: Path | None = None) -> tuple[list[Entry], Pack | None]:
    """The scenarios that a source holds, and its pack if it is one. The files looked at are added to `used`."""
    with readable(Path(source)):
        path = _path_or_example(source)
        used.add(path)
        if not path.exists():
            fix = "check the path, or for a bundled example: " + suggestion(str(source), bundled.examples())
            raise mistake("there is no such file, folder or example", fix, file=str(source))
        if path.name.lower() == PACK_FILE:
            path = path.parent
        if path.is_dir() or path.suffix.lower() == ".zip":
            pack = open_pack(path, used)
            return [Entry(path, member) for member in pack.settings.scenarios], pack
    return [entry_for(path, used, within)], None


def _path_or_example(source: str | Path) -> Path:
    """The path of a bundled example by this name, unless the user has a file or a pack of their own called that."""
    path = Path(source)
    example = bundled.examples().get(str(source).lower())
    if example and not path.is_file() and not (path / PACK_FILE).is_file():
        return example
    return path


def entry_for(path: Path, used: set[Path], within: Path | None = None) -> Entry:
    """The entry for one scenario file. If a pack lists it, it takes that pack's defaults and keeps to its files."""
    with readable(path):
        for folder in path.absolute().parents[:PACK_SEARCH_DEPTH]:
            if (not within or folder.is_relative_to(within)) and _mentions(folder, path.name):
                member = open_pack(folder, used).listed(str(path.absolute().relative_to(folder)))
                if member:
                    return Entry(folder, member)
    return Entry(path)


def _mentions(folder: Path, name: str) -> bool:
    """Whether a pack.yaml here names a file. It is not parsed, so a broken pack stops no scenario but its own."""
    files = Folder(folder)
    return files.exists(PACK_FILE) and name.lower() in files.text(PACK_FILE, limits.YAML_BYTES).lower()


def load(entry: Entry, overrides: Overrides, pack: Pack | None = None, text: str | None = None) -> Loaded:
    """Read and validate one scenario. `pack` saves opening it again, and `text` stands in for the file's own."""
    with readable(entry.path):
        if entry.member:
            pack = pack or open_pack(entry.path, overrides.used)
            with pack.document.blamed(), under("scenarios", pack.settings.scenarios.index(entry.member)):
                source = _document(pack.files, entry.member, text)
                files = pack.files.beside(entry.member)
        else:
            source = _own_file(entry.path, overrides, text)
            files = Folder(entry.path.parent, overrides.within, overrides.used)
        with source.blamed():
            return _loaded(entry, source, files, overrides, pack)


def _document(files: Files, name: str, text: str | None) -> Document:
    return document.read(files, name) if text is None else document.parse(text, files.label(name))


def _own_file(path: Path, overrides: Overrides, text: str | None = None) -> Document:
    """A file that the user named, outside any pack. It takes the blame if it cannot be read."""
    with Document(str(path), "").blamed():
        return _document(Folder(path.parent, used=overrides.used), path.name, text)


def _loaded(entry: Entry, source: Document, files: Files, overrides: Overrides, pack: Pack | None) -> Loaded:
    """Validate a scenario's document, and raise as many of its mistakes as can be found at once."""
    if not entry.stem.strip(". ") or ":" in (entry.member or ""):
        raise mistake("this file's name cannot be the name of an output folder", "rename it.")
    name = encounter_name(source)
    # A file that a setting names is looked for beside the file that gave the setting.
    homes = {"theme": files, "font": files}
    if pack:
        homes |= dict.fromkeys(_adopt_defaults(source, pack), pack.files)
    if overrides.party:
        source.adopt(_party_file(overrides.party, overrides), "party")

    encounter = encounters.encounter(name)
    problems = Problems()
    with problems.at():
        scenario = validate(encounter.model, source)
    with problems.at():
        looks = _sound_part(Shared, source, problems) if problems.found else scenario
        paper = stationery(looks, overrides, homes["theme"], homes["font"])
    with problems.at("next"):
        following, next_title = _following(source, entry, pack, files)
    if problems.found:
        _look_further(encounter, source, files, problems)
    problems.raise_any()

    title = scenario.title or paper.theme.plain(f"title_{name}")
    return Loaded(
        entry=entry,
        document=source,
        files=files,
        encounter=encounter,
        scenario=scenario,
        stationery=replace(paper, title=title),
        pack=pack,
        asked_seed=overrides.seed,
        next=following,
        next_title=next_title,
    )


def encounter_name(source: Document) -> str:
    name: str = choice_key(source.values.get("encounter"))
    if name not in encounters.NAMES:
        cause = f"{quoted(name)} is not an encounter" if name else "the file does not say which encounter it is"
        choices = " or ".join(f"`encounter: {known}`" for known in encounters.NAMES)
        raise mistake(cause, f"write {choices}.", "encounter")
    return name


def _adopt_defaults(source: Document, pack: Pack) -> list[str]:
    """Give a scenario the pack's defaults for the settings that it leaves out. Returns their keys."""
    keys = [key for key in pack.settings.defaults.model_fields_set if source.values.get(key) is None]
    for key in keys:
        source.adopt(pack.document, key, within=("defaults",))
    return keys


def _party_file(path: Path, overrides: Overrides) -> Document:
    """A file that lists a valid party. Its other settings are ignored, so any scenario will do."""
    source = _own_file(path, overrides)
    with source.blamed():
        if "party" not in source.values:
            raise mistake("this file lists no party", "give it a `party:` list, as in a scenario.")
        validate(Party, replace(source, values={"party": source.values["party"]}))
    return source


def _look_further(encounter: AnyEncounter, source: Document, files: Files, problems: Problems) -> None:
    """Add the mistakes that show only when a scenario is laid out on its map, so that one run reports them too."""
    if _faulty(problems) & FOUNDATIONS:
        return
    with problems.at():
        scenario = _sound_part(encounter.model, source, problems)
        encounter.prepare(scenario, files, str(source.values.get("seed")), None)


def _faulty(problems: Problems) -> set[str | int]:
    """The top-level settings that have a mistake in them."""
    return {problem.key[0] for problem in problems.found if problem.key}


def _sound_part(model: type[S], source: Document, problems: Problems) -> S:
    """The file without its faulty settings, so that the rest can go on to show its own mistakes."""
    sound = (source.values.keys() & model.model_fields) - _faulty(problems)
    values = {key: source.values[key] for key in sound}
    return validate(model, replace(source, values=values, problems=[]))


def _following(source: Document, entry: Entry, pack: Pack | None, files: Files) -> tuple[str | None, str]:
    """The scenario that `next` names: its entry in the pack, if there is a pack, and its title."""
    name = source.values.get("next")
    if not name or not isinstance(name, str):
        return None, ""
    if not pack:
        return None, _title(document.read(files, name), name)

    beside = ntpath.normpath(ntpath.join(entry.member or "", "..", name))
    member = pack.listed(beside) or pack.listed(name)
    if not member:
        raise mistake(f"{quoted(name)} is not one of the pack's scenarios", suggestion(name, pack.settings.scenarios))
    try:
        return member, _title(document.read(pack.files, member), name)
    except InputError:  # that scenario reports its own mistakes
        return member, stem_of(name)


def _title(source: Document, name: str) -> str:
    """The title of a scenario that has not been validated, or else the stem of its name."""
    title = source.values.get("title")
    if not isinstance(title, str):
        return stem_of(name)
    return " ".join(title.split())[: limits.NAME_CHARACTERS]


def stationery(settings: Shared, overrides: Overrides, theme_home: Files, font_home: Files) -> Stationery:
    """The paper, theme and fonts that the settings and overrides choose, with no title yet."""
    paper = choice_key(overrides.paper or settings.paper)
    if paper not in PAPERS:
        raise mistake(f"{quoted(paper)} is not a paper size", suggestion(paper, PAPERS), file="--paper")
    if overrides.theme:
        with Document("--theme", "").blamed():
            theme = themes.theme(overrides.theme, Folder(Path(), used=overrides.used))
    else:
        with under("theme"):
            theme = themes.theme(settings.theme, theme_home)
    with under("font"):
        extras = [themes.face(name, font_home) for name in settings.font]
    fonts = Fonts(theme.fonts.roles, [*extras, *theme.fonts.extras])
    return Stationery(replace(themes.in_genre(theme, settings.genre), fonts=fonts), paper, title="")
