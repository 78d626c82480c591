"""YAML as plain values that remember their lines.

Every scalar stays text until a model asks for something else, so `NO`, `007` and `37:30` arrive as typed.
"""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from foxhunt import limits
from foxhunt.errors import InputError, Key, Problem, mistake
from foxhunt.files import Files
from foxhunt.load.yaml_values import Reader

PLAIN_SPACES = str.maketrans("\xa0\u202f\u2028\u2029", "    ")
INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufe0e\ufe0f\ufeff]")


@dataclass
class Document:
    """A file's settings, with the file and line that each came from and any problems met in reading them."""

    file: str
    text: str
    values: dict[str, Any] = field(default_factory=dict)
    lines: dict[Key, tuple[str, int]] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    def place(self, problem: Problem) -> Problem:
        """The problem with a file and a line, unless it names a file already."""
        if problem.file:
            return problem
        if problem.culprit and problem.culprit in self.text:
            line = self.text.count("\n", 0, self.text.index(problem.culprit)) + 1
            return problem._replace(file=self.file, line=line)
        file, line = self._nearest_line(problem.key)
        return problem._replace(file=file, line=line)

    def _nearest_line(self, key: Key) -> tuple[str, int]:
        """Where a setting is written or, failing that, the nearest one that holds it, or the top of the file."""
        while key:
            if key in self.lines:
                return self.lines[key]
            key = key[:-1]
        return self.file, 1 if self.text else 0

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Give this file and the right line to the mistakes raised inside."""
        try:
            yield
        except InputError as error:
            placed = [self.place(problem) for problem in error.problems]
            placed.sort(key=lambda problem: (problem.file, problem.line))
            raise InputError(*placed) from None

    def adopt(self, other: "Document", key: str, within: Key = ()) -> None:
        """Take a setting from another file, which keeps the blame for it. There, it lies under `within`."""
        group: Any = other.values
        for part in within:
            group = group[part]
        self.values[key] = group[key]

        self.lines = {path: place for path, place in self.lines.items() if path[0] != key}
        prefix = (*within, key)
        for path, place in other.lines.items():
            if path[: len(prefix)] == prefix:
                self.lines[path[len(within) :]] = place


def read(files: Files, name: str) -> Document:
    """Read a YAML file of settings."""
    return parse(files.text(name, limits.YAML_BYTES), files.label(name))


def parse(text: str, file: str) -> Document:
    """Read settings from YAML text. `file` is what messages call the text."""
    if len(text) > limits.YAML_BYTES:
        raise mistake(f"this is longer than the limit of {limits.YAML_BYTES:,} characters", "shorten it.", file=file)
    text = _tidied(text)
    reader = Reader(text, file)
    values = reader.read()
    if not isinstance(values, dict):
        fix = "write one `key: value` a line, with a space after the colon; `foxhunt new` writes a starter."
        raise mistake("this file holds no settings", fix, file=file, line=1)
    lines = {key: (file, line) for key, line in reader.line_of.items()}
    return Document(file, text, values, lines, reader.problems)


def _tidied(text: str) -> str:
    """Text without the differences that editors and pasting add, and that nobody can see."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    text = unicodedata.normalize("NFC", text.translate(PLAIN_SPACES))
    return INVISIBLE.sub("", text)
