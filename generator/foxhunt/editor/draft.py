"""A scenario file that is being edited. Every change is saved at once, so the file is always the whole truth."""

import codecs
import os
import shutil
import time
from collections import deque
from hashlib import sha256

from foxhunt import limits
from foxhunt.build.writing import writable
from foxhunt.editor.folder import Workspace
from foxhunt.errors import InputError, mistake

UNDO_STEPS = 500
VERSIONS_KEPT = 50
PAUSE_SECONDS = 1.5  # typing in one field is one step to undo, until a pause this long


def changed_outside() -> InputError:
    return mistake("the file was changed outside this page", "look at it as it is now, and make your change again.")


class Draft:
    def __init__(self, workspace: Workspace, name: str) -> None:
        self.workspace = workspace
        self.name = name
        self.path = workspace.scenario(name)
        self.text = ""
        self.version = ""
        self._authors: deque[tuple[str, str]] = deque(maxlen=VERSIONS_KEPT)  # each version, and the page that wrote it
        self.earlier: dict[str, str] = {}  # recent texts, by version
        self.undone: list[str] = []
        self.done: deque[str] = deque(maxlen=UNDO_STEPS)
        self._newline = "\n"
        self._encoding = "utf-8"
        self._last_edit: tuple[object, float] = (None, 0)
        self.refresh()

    def refresh(self) -> None:
        """Take in an edit that was made outside. Undo stops there, so that it cannot wipe that edit out."""
        data = self.workspace.files.read(self.name, limits.YAML_BYTES)
        if _version(data) == self.version:
            return
        text = self.workspace.files.text(self.name, limits.YAML_BYTES)
        self._newline = "\r\n" if "\r\n" in text else "\n"
        self._encoding = "utf-8-sig" if data.startswith(codecs.BOM_UTF8) else "utf-8"
        self.done.clear()
        self.undone.clear()
        self._holds(text.replace("\r\n", "\n").replace("\r", "\n"), data, writer="")

    def is_as_left_by(self, writer: str, seen: str) -> bool:
        """Whether nobody else has changed the file since this page saw that version."""
        for version, author in reversed(self._authors):
            if version == seen:
                return True
            if author != writer:
                return False
        return False

    def change(self, text: str, writer: str, field: object = None) -> None:
        if text == self.text:
            return
        before = self.text
        last_field, last_time = self._last_edit
        self._save(text, writer)
        if not (self.done and field and field == last_field and time.monotonic() - last_time < PAUSE_SECONDS):
            self.done.append(before)
        self._last_edit = (field, time.monotonic())
        self.undone.clear()

    def undo(self, writer: str) -> None:
        if self.done:
            before = self.text
            self._save(self.done[-1], writer)
            self.done.pop()
            self.undone.append(before)

    def redo(self, writer: str) -> None:
        if self.undone:
            before = self.text
            self._save(self.undone[-1], writer)
            self.undone.pop()
            self.done.append(before)

    def _save(self, text: str, writer: str) -> None:
        """The new file is whole on the disk before it takes the old one's place."""
        data = text.replace("\n", self._newline).encode(self._encoding, errors="replace")
        if len(data) > limits.YAML_BYTES:
            raise mistake(f"this is longer than the limit of {limits.YAML_BYTES:,} bytes", "shorten it.")
        target = self.path.resolve()
        new = target.with_name(f".{target.name}.{os.getpid()}")
        with writable(target):
            if not os.access(target, os.W_OK):
                raise mistake("this file is read-only", "allow changes to it, or edit a copy.", file=self.name)
            try:
                with new.open("xb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
                shutil.copymode(target, new)
                if _version(target.read_bytes()) != self.version:
                    raise changed_outside()
                new.replace(target)
            finally:
                new.unlink(missing_ok=True)
        self._holds(text, data, writer)

    def _holds(self, text: str, data: bytes, writer: str) -> None:
        self.text, self.version = text, _version(data)
        self._authors.append((self.version, writer))
        self._last_edit = (None, 0)
        self.earlier = dict(list(self.earlier.items())[-VERSIONS_KEPT:]) | {self.version: text}


def _version(data: bytes) -> str:
    return sha256(data).hexdigest()
