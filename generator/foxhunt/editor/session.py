"""One scenario in the editor: its file, its last good preview, and the changes that the page can ask for."""

import re
from typing import Any

from pydantic import BaseModel

from foxhunt.chance import fresh_seed
from foxhunt.editor import fields, looks
from foxhunt.editor.draft import Draft, changed_outside
from foxhunt.editor.folder import Workspace
from foxhunt.editor.gestures import Gesture
from foxhunt.editor.homing_map import HomingMap
from foxhunt.editor.preview import Preview
from foxhunt.editor.splice import rewritten
from foxhunt.editor.surfaces import Surface, surface_of
from foxhunt.editor.values import Values
from foxhunt.errors import InputError, Problem, mistake
from foxhunt.load import document, sources

FOLLOW_THE_ZONE = ("start", "stations")  # a new zone drops these, if they are no longer on the map
WHOLE_ZONE: tuple[list[str | int], ...] = ([], ["region", 0])  # paths under `zone` at which a change moves it all
MENDING_TOOLS = ("fit", "objective", "zone")  # these work on a map with a mistake, which they may have made
ADVISED = re.compile(r"`(\w+: [^`]+)`")


class Change(BaseModel):
    kind: str  # set, text, undo, redo, deal, advice, look, file or gesture
    path: list[str | int] = []
    value: Any = None
    seen: str = ""  # the version of the file that the page showed as the change was made
    gesture: Gesture | None = None
    wider: int = 0  # how many steps out the chart was, that the gesture was made on


def values_in(text: str, name: str) -> Values:
    source = document.parse(text, name)
    return Values(fields.form(sources.encounter_name(source)), source.values)


class Session:
    def __init__(self, workspace: Workspace, name: str) -> None:
        self.workspace = workspace
        self.draft = Draft(workspace, name)
        self.spare_seed = fresh_seed()
        self.preview: Preview | None = None  # the last good one
        self.problems: list[Problem] = []
        self._previewed: object = None
        self._wider: dict[int, Preview] = {}

    def preview_of(self, text: str) -> Preview:
        loaded = self.workspace.load(self.draft.name, text)
        return Preview(loaded, self.workspace.output_of(loaded), self.spare_seed)

    def update_preview(self, section: str = "") -> None:
        """Bring the preview up to date, as far as this section. After a mistake, the last good one stays."""
        is_current = self._previewed == self.draft.version and not self.problems
        try:
            preview = self.preview if is_current and self.preview else self.preview_of(self.draft.text)
            if section in preview.sections:
                preview.pages(section)
            if preview is not self.preview:
                self._wider = {}
            self.preview, self.problems = preview, []
        except InputError as error:
            self.problems = list(error.problems)
        self._previewed = self.draft.version

    def wider(self, steps: int) -> Preview:
        assert self.preview
        if steps not in self._wider:
            self._wider[steps] = self.preview_of(HomingMap(self.preview).surroundings(steps))
        return self._wider[steps]

    def values(self) -> Values:
        return values_in(self.draft.text, self.draft.name)

    def change(self, change: Change, writer: str) -> str:
        """Make and save a change to the file. Returns anything to say."""
        draft = self.draft
        if not draft.is_as_left_by(writer, change.seen) and not self._is_untouched(change):
            raise changed_outside()
        if change.kind in ("undo", "redo"):
            (draft.undo if change.kind == "undo" else draft.redo)(writer)
            return ""
        if change.kind == "text":
            draft.change(str(change.value), writer, field="text")
            return ""
        values = self.values()
        zone_before = values.all.get("zone")
        self._apply(change, values)
        zone_is_new = values.all.get("zone") != zone_before and (change.kind != "set" or change.path[1:] in WHOLE_ZONE)
        notice = self._drop_what_left_the_map(values) if zone_is_new else ""
        draft.change(rewritten(draft.text, values.all), writer, change.path if change.kind == "set" else None)
        return notice

    def _is_untouched(self, change: Change) -> bool:
        """Whether this change is to a setting that is still as the page saw it."""
        seen_text = self.draft.text_of(change.seen)
        if change.kind != "set" or seen_text is None:
            return False
        key = str(change.path[0])
        return bool(values_in(seen_text, self.draft.name).all.get(key) == self.values().all.get(key))

    def _apply(self, change: Change, values: Values) -> None:
        surface = surface_of(values.all["encounter"])
        if change.kind == "set":
            values.put(change.path, change.value)
        elif change.kind == "advice":
            _take_advice(str(change.value), values)
        elif change.kind == "file":
            surface.take_file(str(change.value), values)
        elif change.kind == "look":
            looks.choose(values, str(change.path[0]), str(change.value))
        elif change.kind == "deal":
            self.pin_seed(values)
            surface.release_target(values)
            values.put(["seed"], fresh_seed())
        elif change.gesture:
            self._gesture(change.gesture, change.wider, values, surface)

    def _gesture(self, gesture: Gesture, wider: int, values: Values, surface: Surface) -> None:
        is_allowed = not self.problems or surface.works_despite_mistakes or gesture.tool in MENDING_TOOLS
        if not self.preview or not is_allowed:
            raise mistake("the map cannot be changed while the settings have a mistake", "mend that, or undo it.")
        self.pin_seed(values)
        preview = self.wider(wider) if wider else self.preview
        surface.map(preview).apply(gesture, values)

    def pin_seed(self, values: Values) -> None:
        """Write down the seed behind the preview, if the file has none, so that what is seen is what is printed."""
        if values.all.get("seed") is None and self.preview:
            values.put(["seed"], self.preview.plan.seed)

    def _drop_what_left_the_map(self, values: Values) -> str:
        if not any(key in values.all for key in FOLLOW_THE_ZONE):
            return ""
        try:
            self.preview_of(rewritten(self.draft.text, values.all))
        except InputError as error:
            faulty = {problem.key[0] for problem in error.problems if problem.key}
            dropped = [] if "zone" in faulty else [key for key in FOLLOW_THE_ZONE if key in faulty]
            for problem in reversed(error.problems):  # the last first, so that a list's numbers hold
                if problem.key and problem.key[0] in dropped:
                    values.put(problem.key[:2] if problem.key[0] == "stations" else ["start"], None)
            return f"Removed the {' and '.join(dropped)} that the new zone has no room for." if dropped else ""
        return ""


def advised_in(line: str) -> str:
    """The setting that a line of advice says to write, if any."""
    found = ADVISED.search(line)
    return found[1] if found else ""


def _take_advice(setting: str, values: Values) -> None:
    for key, value in document.parse(setting, "").values.items():
        if isinstance(value, dict):
            value = values.get(key) | value
        values.put([key], value)
