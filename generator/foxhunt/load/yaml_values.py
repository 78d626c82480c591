"""YAML text becomes dicts, lists and strings, within limits on its size."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from foxhunt import limits
from foxhunt.errors import InputError, Key, Problem, mistake, quoted
from foxhunt.load.doubts import doubt_about
from foxhunt.load.yaml_errors import QUOTE_IT, explained

UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
WORD_GAP = re.compile(r"\b[\s-]+")
TEXT_TAG = "tag:yaml.org,2002:str"
NULLS = ("", "~", "null")
OWN_WORDS = ("stats",)  # settings whose keys are printed as they were typed
MERGE_KEY = "<<"


class _Anchored(NamedTuple):
    value: Any
    size: int  # how many values it holds


class Reader:
    """Builds values from the parser's events, which lets it stop at a limit before the cost is paid."""

    def __init__(self, text: str, file: str) -> None:
        self.line_of: dict[Key, int] = {}
        self.problems: list[Problem] = []  # those that do not stop the reading
        self._text = text
        self._file = file
        self._lines = [*text.split("\n"), ""]
        self._events = yaml.parse(text, yaml.CSafeLoader)
        self._anchors: dict[str, _Anchored] = {}
        self._value_count = 0
        self._alias_count = 0

    def read(self) -> Any:
        """The value of the text's one document, or None if it is empty."""
        if control := UNPRINTABLE.search(self._text):
            line = self._text.count("\n", 0, control.start()) + 1
            raise self._control_character(control[0], line)
        try:
            return self._only_document()
        except yaml.MarkedYAMLError as error:
            raise explained(error, self._text, self._file) from None

    def _only_document(self) -> Any:
        found = None
        for event in self._events:
            if not isinstance(event, yaml.NodeEvent):
                continue
            value = self._value(event, key=())
            if value is None:
                continue
            if found is not None:
                raise self._refusal("a second document begins here", "remove the --- line above.", _line(event))
            found = value
        return found

    def _value(self, event: Any, key: Key) -> Any:
        """The whole value that starts with this event."""
        count_before = self._value_count
        self._value_count += 1
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, key)
        self._check_limits(key, _line(event))
        if event.tag and event.tag != TEXT_TAG:
            cause = "text that starts with ! reads as a YAML tag, and none is allowed"
            raise self._refusal(cause, QUOTE_IT, _line(event))

        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event, key)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self._sequence(key)
        else:
            value = self._mapping(key)
        if event.anchor:
            self._anchors[event.anchor] = _Anchored(value, size=self._value_count - count_before)
        return value

    def _alias(self, event: Any, key: Key) -> Any:
        if event.anchor not in self._anchors:
            cause = f"text that starts with * reads as an alias (*{event.anchor})"
            raise self._refusal(cause, QUOTE_IT, _line(event))
        anchored = self._anchors[event.anchor]
        self._value_count += anchored.size
        self._alias_count += 1
        self._check_limits(key, _line(event))
        return anchored.value

    def _scalar(self, event: Any, key: Key) -> str | None:
        text: str = event.value
        if control := UNPRINTABLE.search(text):  # written as an escape
            raise self._control_character(control[0], _line(event))
        if event.style:  # quoted, or a block
            return text
        rest = self._lines[event.end_mark.line][event.end_mark.column :]
        if doubt := doubt_about(key, text, rest):
            self.problems.append(Problem(*doubt, key, self._file, _line(event)))
        return None if text in NULLS else text

    def _sequence(self, key: Key) -> list[Any]:
        """A list, without its empty items."""
        found: list[Any] = []
        for event in self._children():
            item_key = (*key, len(found))
            self.line_of[item_key] = _line(event)
            item = self._value(event, item_key)
            if item is not None:
                found.append(item)
        return found

    def _mapping(self, key: Key) -> dict[str, Any]:
        """A dict, with its keys in lower case and their words joined by underscores, unless they are the user's own."""
        found: dict[str, Any] = {}
        for event in self._children():
            if not isinstance(event, yaml.ScalarEvent):
                raise self._refusal("a key must be a plain word", QUOTE_IT, _line(event))
            name = key_name(event.value, holder=key[-1] if key else "")
            item_key = (*key, name)
            if name in found:
                cause = f"{quoted(name)} is given twice, here and on line {self.line_of[item_key]}"
                self.problems.append(Problem(cause, "keep one of them.", key, self._file, _line(event)))
            self.line_of[item_key] = _line(event)
            found[name] = self._value(next(self._events), item_key)
        return _merged(found)

    def _children(self) -> Iterator[Any]:
        """The first event of each thing in the list or mapping that is being read."""
        for event in self._events:
            if isinstance(event, yaml.CollectionEndEvent):
                return
            yield event

    def _check_limits(self, key: Key, line: int) -> None:
        if len(key) > limits.YAML_DEPTH:
            raise self._past_limit(limits.YAML_DEPTH, "levels of nesting", line)
        if self._alias_count > limits.YAML_ALIASES:
            raise self._past_limit(limits.YAML_ALIASES, "aliases", line)
        if self._value_count > limits.YAML_VALUES:
            raise self._past_limit(limits.YAML_VALUES, "values, with aliases counted in full", line)

    def _past_limit(self, limit: int, what: str, line: int) -> InputError:
        return self._refusal(f"the file is past the limit of {limit:,} {what}", "simplify it.", line)

    def _control_character(self, character: str, line: int) -> InputError:
        fix = "remove it, and save the file as UTF-8 text. In a Windows path, write / for each backslash."
        return self._refusal(f"the control character U+{ord(character):04X} cannot be printed", fix, line)

    def _refusal(self, cause: str, fix: str, line: int) -> InputError:
        return mistake(cause, fix, file=self._file, line=line)


def key_name(written: str, holder: str | int) -> str:
    name = written.strip()
    return name if holder in OWN_WORDS else WORD_GAP.sub("_", name.lower())


def _merged(mapping: dict[str, Any]) -> dict[str, Any]:
    """With the settings that its `<<` brings. Its own come first, and then those of the earliest listed."""
    given = mapping.get(MERGE_KEY)
    parents = given if isinstance(given, list) else [given]
    if not all(isinstance(parent, dict) for parent in parents):
        return mapping
    inherited = {key: value for parent in reversed(parents) for key, value in parent.items()}
    return inherited | {key: value for key, value in mapping.items() if key != MERGE_KEY}


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1
