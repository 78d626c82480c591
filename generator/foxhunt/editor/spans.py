"""Where each value stands in a YAML text."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from foxhunt.load.document import PLAIN_SPACES
from foxhunt.load.yaml_values import NULLS, key_name


@dataclass
class Span:
    """Offsets are in characters."""

    start: int
    end: int
    is_flow: bool = True  # in brackets, or a single value
    key_start: int = -1  # these two are set for a setting's value
    key_end: int = -1
    name: str = ""
    parts: list["Span"] = field(default_factory=list)

    @property
    def first(self) -> int:
        """Where it starts, with its key if it has one."""
        return self.key_start if self.key_start >= 0 else self.start

    def named(self, name: str) -> "Span | None":
        return next((part for part in self.parts if part.name == name), None)


def spans(text: str) -> Span:
    """The span of the text's top mapping. It uses PyYAML's Python parser, whose marks count characters."""
    events = yaml.parse(text.translate(PLAIN_SPACES), yaml.SafeLoader)
    first = next(event for event in events if isinstance(event, yaml.MappingStartEvent))
    return _span(first, events, text, holder="")


def _span(event: Any, events: Iterator[Any], text: str, holder: str) -> Span:
    start, end = event.start_mark.index, event.end_mark.index
    if not isinstance(event, yaml.CollectionStartEvent):
        return Span(start, start + len(text[start:end].rstrip()))  # a block of text takes the blank lines after it
    span = Span(start, end, is_flow=bool(event.flow_style))
    for child in events:
        if isinstance(child, yaml.CollectionEndEvent):
            if span.is_flow and child.end_mark:
                span.end = child.end_mark.index
            break
        if isinstance(event, yaml.MappingStartEvent):
            name = key_name(child.value, holder)
            part = _span(next(events), events, text, name)
            part.name, part.key_start, part.key_end = name, child.start_mark.index, child.end_mark.index
            span.parts.append(part)
        else:
            part = _span(child, events, text, holder="")
            if text[part.start : part.end] not in NULLS:  # the reader drops empty items
                span.parts.append(part)
        span.end = part.end
    return span
