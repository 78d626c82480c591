"""What the page can ask for. Each method takes a request's JSON, and answers with JSON."""

from pathlib import Path
from threading import RLock
from typing import Any

from foxhunt import bundled
from foxhunt.editor import looks, state, work
from foxhunt.editor.folder import Workspace, title_in
from foxhunt.editor.jobs import Job
from foxhunt.editor.session import Change, Session
from foxhunt.editor.splice import rewritten
from foxhunt.editor.state import View
from foxhunt.errors import InputError, mistake
from foxhunt.worlds.earth import meaning, search

Json = dict[str, Any]
PLACES_OFFERED = 8
DOWNLOADS = (".pdf", ".png", ".zip", ".json")


class Desk:
    def __init__(self, workspace: Workspace, first_file: str) -> None:
        self.workspace = workspace
        self.first_file = first_file
        self.lock = RLock()  # one request at a time changes a file or draws a page
        self._sessions: dict[Path, Session] = {}
        self._job: Job | None = None

    def session(self, asked: Json) -> Session:
        path = self.workspace.scenario(asked["file"])
        if path not in self._sessions:
            self._sessions[path] = Session(self.workspace, asked["file"])
        self._sessions[path].draft.refresh()
        return self._sessions[path]

    def home(self, asked: Json) -> Json:
        examples = []
        for name, path in bundled.examples().items():
            examples.append({"name": name, "title": title_in(bundled.text_of(path)), "about": bundled.about(path)})
        folder = str(self.workspace.root)
        return {"folder": folder, "first": self.first_file, "recent": self.workspace.recent(), "examples": examples}

    def create(self, asked: Json) -> Json:
        if "example" in asked:
            return {"file": self.workspace.from_example(asked["example"])}
        return {"file": self.workspace.blank(asked["encounter"])}

    def upload(self, asked: Json, data: bytes) -> Json:
        """Keep a file beside the scenario that will use it or, with no scenario, as a game to open."""
        if "file" not in asked:
            return {"file": self.workspace.receive(asked["name"], data)}
        return {"name": self.workspace.add(self.session(asked).draft.path.parent, asked["name"], data).name}

    def form(self, asked: Json) -> Json:
        return state.form(asked["encounter"])

    def version(self, asked: Json) -> Json:
        return {"version": self.session(asked).draft.version}

    def change(self, asked: Json) -> Json:
        """Make some changes, or none, and say how things then stand."""
        session = self.session(asked)
        view = View.model_validate(asked["view"])
        notices, refused = [], []
        for change in map(Change.model_validate, asked["changes"]):
            try:
                if change.kind in ("gesture", "deal"):
                    session.update_preview()
                notices.append(session.change(change, asked["page"]))
            except InputError as error:
                refused += [state.problem(found) | {"kind": change.kind} for found in error.problems]
        return state.state(session, view) | {"notice": " ".join(notices).strip(), "refused": refused}

    def places(self, asked: Json) -> Json:
        found = search.as_typed(asked["text"], PLACES_OFFERED)
        return {"places": [{"text": search.written(place), "about": meaning.facts(place)} for place in found]}

    def looks(self, asked: Json) -> Json:
        return {"choices": looks.choices(self.session(asked).values(), asked["key"], int(asked["batch"]))}

    def start(self, asked: Json) -> Json:
        session = self.session(asked)
        session.update_preview()
        values = session.values()
        session.pin_seed(values)
        session.draft.change(rewritten(session.draft.text, values.all), asked["page"])
        self.stop(asked)
        if asked["work"] == "pack":
            self._job = Job(work.pack, self.workspace, list(asked["files"]), str(asked["title"]))
        elif asked["work"] == "playtest":
            self._job = Job(work.test, self.workspace, asked["file"])
        else:
            self._job = Job(work.build, self.workspace, asked["file"], bool(asked.get("vtt")))
        return self._job.status()

    def job(self, asked: Json) -> Json:
        return self._job.status() if self._job else {"running": False}

    def stop(self, asked: Json) -> Json:
        if self._job:
            self._job.stop()
        return self.job(asked)

    def download(self, name: str) -> Path:
        path = self.workspace.path(name)
        if not (path.is_relative_to(self.workspace.output) and path.suffix in DOWNLOADS and path.is_file()):
            raise mistake("there is no such file in the output folder", "print again.")
        return path
