"""Changing a YAML text to hold new values, and nothing else in it: not its comments, order, quotes or spacing."""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import yaml

from foxhunt.editor.spans import Span, spans
from foxhunt.editor.yaml_text import Written, entry, inline, wants_lines, written
from foxhunt.errors import InputError, mistake
from foxhunt.load import document

MOST_STEPS = 300


def rewritten(text: str, wanted: dict[str, Any]) -> str:
    """Each step is read back, so the result is known to hold exactly the wanted values."""
    wanted = document.parse(yaml.safe_dump(wanted, sort_keys=False), "").values  # tidied, as a file's would be
    for on_lines in (True, False):
        with suppress(InputError, yaml.YAMLError):
            draft = text if text.endswith("\n") else text + "\n"
            for _ in range(MOST_STEPS):
                values = document.parse(draft, "").values
                if values == wanted:
                    return draft
                before, draft = draft, _Splicer(draft, on_lines).step(spans(draft), values, wanted, in_flow=False)
                if draft == before:
                    break
    raise mistake("this change cannot be made safely in this file's YAML", "make it in the YAML view.")


@dataclass
class _Splicer:
    """Each method returns the text after one small change."""

    text: str
    on_lines: bool  # whether long values may be written on several lines

    def step(self, span: Span, old: Any, new: Any, in_flow: bool) -> str:
        is_open = type(old) is type(new) and isinstance(new, dict | list) and old and new and span.parts
        outgrows_its_line = span.is_flow and not in_flow and wants_lines(new) and not wants_lines(old)
        if not is_open or (outgrows_its_line and span.key_start >= 0 and self._is_one_line(span)):
            return self._replaced(span, new, in_flow)
        return self._in_mapping(span, old, new) if isinstance(new, dict) else self._in_list(span, old, new)

    def _in_mapping(self, span: Span, old: dict[str, Any], new: dict[str, Any]) -> str:
        for name, value in new.items():
            if name not in old or old[name] != value:
                part = span.named(name)
                return self.step(part, old[name], value, span.is_flow) if part else self._with_entry(span, name, value)
        gone = next((part for part in span.parts if part.name in old and part.name not in new), None)
        return self._without(span, gone) if gone else self.text

    def _in_list(self, span: Span, old: list[Any], new: list[Any]) -> str:
        shorter = min(len(old), len(new))
        index = next((index for index in range(shorter) if old[index] != new[index]), shorter)
        if len(old) > len(new):
            return self._without(span, span.parts[index])
        if index == len(old):
            return self._with_item(span, new[index])
        return self.step(span.parts[index], old[index], new[index], span.is_flow)

    def _replaced(self, span: Span, value: Any, in_flow: bool) -> str:
        if in_flow or span.key_start < 0:
            return self._put(span.start, span.end, " " * (span.start == span.end) + inline(value))
        head, body = self._written(value)
        colon = self.text.index(":", span.key_end) + 1
        gap = self.text[colon : span.start] if self._line_start(span.start) < colon < span.start else " "
        comment = self._comment_on_key_line(span)
        first_line = (gap + head if head else "") + comment
        return self._put(colon, self._line_end(span.end), first_line + self._below(span.key_start, body))

    def _with_entry(self, span: Span, name: str, value: Any) -> str:
        last = span.parts[-1]
        if span.is_flow:
            return self._put(last.end, last.end, f", {inline(name)}: {inline(value)}")
        end = self._line_end(last.end)
        return self._put(end, end, self._below(last.key_start, entry(name, self._written(value))))

    def _with_item(self, span: Span, value: Any) -> str:
        last = span.parts[-1]
        if span.is_flow:
            return self._put(last.end, last.end, f", {inline(value)}")
        end = self._line_end(last.end)
        return self._put(end, end, self._below(self._dash(last), [f"- {inline(value)}"]))

    def _without(self, span: Span, part: Span) -> str:
        index = span.parts.index(part)
        first = part.first if span.is_flow or part.key_start >= 0 else self._dash(part)
        indent = self.text[self._line_start(first) : first]
        if span.is_flow or indent.strip():
            if index + 1 < len(span.parts):
                return self._put(first, span.parts[index + 1].first, "")
            return self._put(span.parts[index - 1].end, part.end, "")
        comment = self._comment_on_key_line(part).strip()
        kept = f"{indent}{comment}\n" if comment else ""
        return self._put(self._line_start(first), self._line_end(part.end) + 1, kept)

    def _written(self, value: Any) -> Written:
        return written(value) if self.on_lines else Written(inline(value), [])

    def _is_one_line(self, span: Span) -> bool:
        return "\n" not in self.text[span.first : span.end]

    def _comment_on_key_line(self, span: Span) -> str:
        """With the spaces before it."""
        if self._is_one_line(span):
            return self.text[span.end : self._line_end(span.end)]
        opening = re.match(r"\s*:\s*?(?:[|>][+-]?)?( +#.*)", self.text[span.key_end : self._line_end(span.first)])
        return opening[1] if opening and span.key_start >= 0 else ""

    def _below(self, column_of: int, lines: list[str]) -> str:
        """New lines, indented as far as this offset is."""
        indent = " " * (column_of - self._line_start(column_of))
        return "".join(f"\n{indent}{line}" if line else "\n" for line in lines)

    def _dash(self, item: Span) -> int:
        return self.text.rindex("-", 0, item.start)

    def _line_start(self, offset: int) -> int:
        return self.text.rfind("\n", 0, offset) + 1

    def _line_end(self, offset: int) -> int:
        return self.text.index("\n", offset)

    def _put(self, start: int, end: int, new: str) -> str:
        return self.text[:start] + new + self.text[end:]
