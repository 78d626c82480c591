"""Values written as YAML, in the style of the examples. Every single value is text, as the reader gives it."""

import json
import re
from typing import Any, NamedTuple

from foxhunt.load.yaml_values import NULLS

INDENT = "  "
# Text that needs no quotes, even inside [ ] or { }.
PLAIN = re.compile(r"-?\w(?:[\w .'’°/()%+-]|:(?=\w))*(?<! )")
EDITORS_WOULD_MISREAD = re.compile(r"0\d+|\d+:\d+|null|Null|NULL")


class Written(NamedTuple):
    head: str  # what follows the key's colon
    body: list[str]  # the lines below it, indented from the key


def inline(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{inline(key)}: {inline(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(inline, value)) + "]"
    if value is None:
        return "null"
    is_plain = PLAIN.fullmatch(value) and value not in NULLS and not EDITORS_WOULD_MISREAD.fullmatch(value)
    return str(value) if is_plain else json.dumps(value, ensure_ascii=False)


def wants_lines(value: Any) -> bool:
    """Whether a value reads better on several lines than on one."""
    if isinstance(value, dict):
        return any(map(wants_lines, value.values()))
    if isinstance(value, list):
        return any(isinstance(item, dict) for item in value)
    return isinstance(value, str) and bool(re.fullmatch(r"\S.*\n(.*\n)*(.*\S.*\n?)|\S.*\n", value))


def written(value: Any) -> Written:
    if not wants_lines(value):
        return Written(inline(value), [])
    if isinstance(value, list):
        return Written("", [f"{INDENT}- {inline(item)}" for item in value])
    if isinstance(value, dict):
        return Written("", [INDENT + line for key, item in value.items() for line in entry(key, written(item))])
    lines = [INDENT + line if line else "" for line in value.removesuffix("\n").split("\n")]
    return Written("|" if value.endswith("\n") else "|-", lines)


def entry(key: str, value: Written) -> list[str]:
    return [f"{inline(key)}: {value.head}".rstrip(), *value.body]
