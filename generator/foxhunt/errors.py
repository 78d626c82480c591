"""Mistakes in what the user gave us, each with a place, a cause and a fix."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

Key = tuple[str | int, ...]  # the path to a setting, such as ("party", 0, "name")
LONGEST_QUOTE = 60  # characters
ELLIPSIS = "..."


class Problem(NamedTuple):
    """One thing that is wrong, how to put it right, and as much as is known of where it is."""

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
    """An error, ready to raise, that holds one problem."""
    return InputError(Problem(cause, fix, key, file, line))


def too_new(what: str, found: object, newest: int, *key: str, file: str = "") -> InputError:
    """For a file in a format that only a later release can read."""
    cause = f"this {what} is in the newer format {found}, and this Foxhunt reads only up to {newest}"
    return mistake(cause, "upgrade Foxhunt.", *key, file=file)


@contextmanager
def under(*key: str | int) -> Iterator[None]:
    """Blame this setting for mistakes that do not yet name a file."""
    try:
        yield
    except InputError as error:
        blamed = [problem if problem.file else problem._replace(key=key + problem.key) for problem in error.problems]
        raise InputError(*blamed) from None


class Problems:
    """Gathers independent mistakes, so that all are reported at once."""

    def __init__(self) -> None:
        self.found: list[Problem] = []

    @contextmanager
    def at(self, *key: str | int) -> Iterator[None]:
        """Gather the mistakes raised inside, blame them on this setting, and carry on after the block."""
        try:
            with under(*key):
                yield
        except InputError as error:
            self.found += error.problems

    def add(self, cause: str, fix: str, *key: str | int) -> None:
        self.found.append(Problem(cause, fix, key))

    def raise_any(self) -> None:
        """Raise all that were gathered, each once."""
        if self.found:
            raise InputError(*dict.fromkeys(self.found))


def quoted(text: object) -> str:
    """The user's own text in quotes, for a message. Long text is cut short."""
    shown = str(text)
    if len(shown) > LONGEST_QUOTE:
        shown = shown[: LONGEST_QUOTE - len(ELLIPSIS)] + ELLIPSIS
    return f'"{shown}"'


def closest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that a word looks like a slip for, if any."""
    from difflib import get_close_matches

    matches = get_close_matches(word[:LONGEST_QUOTE], list(choices), n=1)
    return matches[0] if matches else None


def suggestion(word: str, choices: Iterable[str]) -> str:
    """The fix for a word that is not among the choices: the one probably meant, or else a list of them all."""
    known = list(choices)
    if meant := closest(word, known):
        return f"did you mean {quoted(meant)}?"
    return f"use one of: {', '.join(known)}."
