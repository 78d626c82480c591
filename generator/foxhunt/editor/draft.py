"""A scenario file that is being edited. Every change is saved at once, so the file is always the whole truth."""

import codecs
import os
import shutil
import time
from collections import deque
from hashlib import sha256
from typing import NamedTuple

from foxhunt import limits
from foxhunt.build.writing import replacement, writable
from foxhunt.editor.folder import Workspace
from foxhunt.errors import InputError, mistake

UNDO_STEPS = 500
VERSIONS_KEPT = 50
PAUSE_SECONDS = 1.5  # typing in one field is one step to undo, until a pause this long


def changed_outside() -> InputError:
    return mistake("the file was changed outside this page", "look at it as it is now, and make your change again.")


class _Saved(NamedTuple):
    version: str
    text: str
    writer: str  # the page that wrote it, if any did


class Draft:
    def __init__(self, workspace: Workspace, name: str) -> None:
        self.workspace = workspace
        self.name = name
        self.path = workspace.scenario(name)
        self.text = ""
        self.version = ""
        self._history: deque[_Saved] = deque(maxlen=VERSIONS_KEPT)
        self.undone: deque[str] = deque()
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
        for saved in reversed(self._history):
            if saved.version == seen:
                return True
            if saved.writer != writer:
                return False
        return False

    def text_of(self, version: str) -> str | None:
        """The text of a recent version."""
        return next((saved.text for saved in self._history if saved.version == version), None)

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
        self._step(self.done, self.undone, writer)

    def redo(self, writer: str) -> None:
        self._step(self.undone, self.done, writer)

    def _step(self, ahead: deque[str], behind: deque[str], writer: str) -> None:
        if ahead:
            before = self.text
            self._save(ahead[-1], writer)
            ahead.pop()
            behind.append(before)

    def _save(self, text: str, writer: str) -> None:
        """The new file is whole on the disk before it takes the old one's place."""
        data = text.replace("\n", self._newline).encode(self._encoding, errors="replace")
        if len(data) > limits.YAML_BYTES:
            raise mistake(f"this is longer than the limit of {limits.YAML_BYTES:,} bytes", "shorten it.")
        target = self.path.resolve()
        with writable(target):
            if not os.access(target, os.W_OK):
                raise mistake("this file is read-only", "allow changes to it, or edit a copy.", file=self.name)
            with replacement(target, data) as new:
                shutil.copymode(target, new)
                if _version(target.read_bytes()) != self.version:
                    raise changed_outside()
                new.replace(target)
        self._holds(text, data, writer)

    def _holds(self, text: str, data: bytes, writer: str) -> None:
        self.text, self.version = text, _version(data)
        self._history.append(_Saved(self.version, text, writer))
        self._last_edit = (None, 0)


def _version(data: bytes) -> str:
    return sha256(data).hexdigest()
