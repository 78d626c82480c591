"""Mistakes in what the user gave us, each with a place, a cause and a fix."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

Key = tuple[str | int, ...]


@dataclass(frozen=True)
class Problem:
    cause: str
    fix: str
    key: Key = ()
    file: str = ""
    line: int = 0
    culprit: str = ""  # text to look for in the file, where the key is not known

    def __str__(self) -> str:
        place = f"{self.file}, line {self.line}" if self.line else self.file
        setting = ".".join(part for part in self.key if isinstance(part, str))
        heading = ": ".join(part for part in (place, setting, self.cause) if part)
        return f"{heading}\n  Fix: {self.fix}"


class InputError(Exception):
    """One or more problems that the user can put right."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def mistake(cause: str, fix: str, *key: str | int, file: str = "", line: int = 0) -> InputError:
    return InputError(Problem(cause, fix, key, file, line))


@contextmanager
def under(*key: str | int) -> Iterator[None]:
    """Blame this setting for mistakes that do not yet name a file."""
    try:
        yield
    except InputError as error:
        raise InputError(*(p if p.file else replace(p, key=key + p.key) for p in error.problems)) from None


class Problems:
    """Gathers independent mistakes, so that all are reported at once."""

    def __init__(self) -> None:
        self.found: list[Problem] = []

    @contextmanager
    def at(self, *key: str | int) -> Iterator[None]:
        try:
            with under(*key):
                yield
        except InputError as error:
            self.found += error.problems

    def add(self, cause: str, fix: str, *key: str | int) -> None:
        self.found.append(Problem(cause, fix, key))

    def raise_any(self) -> None:
        if self.found:
            raise InputError(*dict.fromkeys(self.found))


def quoted(text: object) -> str:
    shown = str(text)
    return f'"{shown[:57]}..."' if len(shown) > 60 else f'"{shown}"'


def closest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that a word looks like a slip for, if any."""
    from difflib import get_close_matches

    return next(iter(get_close_matches(word[:60], list(choices), n=1)), None)


def suggestion(word: str, choices: Iterable[str]) -> str:
    known = list(choices)
    return f"did you mean {quoted(meant)}?" if (meant := closest(word, known)) else f"use one of: {', '.join(known)}."
