"""A file's values, seen through the form. A file may use shorthands, and an edit keeps them where it can."""

from collections.abc import Sequence
from typing import Any

from foxhunt.editor.fields import Field
from foxhunt.editor.yaml_text import inline
from foxhunt.encounters.homing.scenario.play import NO, YES
from foxhunt.encounters.homing.scenario.values import AXES
from foxhunt.load import document
from foxhunt.settings import choice_key

Path = Sequence[str | int]
MOST_COUNTED = 9


def _as_list(field: Field, value: Any) -> list[Any]:
    if isinstance(value, list):
        return list(value)
    holds_groups = field.item and field.item.kind == "group"
    if value is None or (holds_groups and choice_key(value) in NO):
        return []
    if holds_groups and isinstance(value, str) and value.isdecimal():  # as in `sites: 4`
        return [{} for _ in range(min(int(value[:2]), MOST_COUNTED))]
    return [value]


def _as_group(field: Field, value: Any) -> dict[str, Any]:
    if isinstance(value, dict):
        position = {key: part for key, part in value.items() if key in AXES and field.shorthand == "at"}
        others = {key: part for key, part in value.items() if key not in position}
        return {"at": position} | others if position else others
    if value is None or (field.optional and choice_key(value) in (*YES, *NO)):
        return {}
    switches = [inner.key for inner in field.fields if inner.kind == "switch"]
    if choice_key(value) in switches:  # as in `beacons: [random, decoy]`
        return {choice_key(value): "yes"}
    return {field.shorthand: value} if field.shorthand else {}


def shown(field: Field, value: Any) -> Any:
    """A value with its shorthands spelt out. An optional group that is off is None."""
    if field.item:
        return [shown(field.item, item) for item in _as_list(field, value)]
    if field.kind == "group":
        if field.optional and (value is None or choice_key(value) in NO):
            return None
        given = _as_group(field, value)
        return {inner.key: shown(inner, given.get(inner.key)) for inner in field.fields}
    if value is None:
        return None
    if field.kind == "switch":
        return "yes" if choice_key(value) in (*YES, "y", "t", "1") else "no"
    if field.kind == "choice" and choice_key(value) in field.choices:
        return choice_key(value)
    return value if isinstance(value, str) else inline(value)


def get(field: Field, value: Any, path: Path) -> Any:
    """The value at a path, with the last list or group spelt out."""
    if field.item:
        whole: Any = _as_list(field, value)
        return get(field.item, whole[path[0]], path[1:]) if path else whole
    if field.kind != "group":
        return value
    whole = _as_group(field, value)
    return get(field.child(str(path[0])), whole.get(path[0]), path[1:]) if path else whole


def put(field: Field, value: Any, path: Path, new: Any) -> Any:
    """The value with `new` at a path. None removes what is there."""
    if not path:
        return _typed(field, new)
    step, *rest = path
    if field.item:
        return _put_in_list(field, field.item, value, int(step), rest, new)
    group = _as_group(field, value)
    changed = put(field.child(str(step)), group.get(str(step)), rest, new)
    if changed is None:
        group.pop(str(step), None)
    else:
        group[str(step)] = changed
    if not group:
        return "yes" if field.optional else None
    stays_short = not isinstance(value, dict) and list(group) == [field.shorthand]
    return group[field.shorthand] if stays_short and not isinstance(group[field.shorthand], dict) else group


def _put_in_list(field: Field, item: Field, value: Any, index: int, rest: Path, new: Any) -> Any:
    items = _as_list(field, value)
    changed = put(item, items[index] if index < len(items) else None, rest, new)
    if changed is None and rest:
        changed = {}  # a row whose fields are all emptied stays, until it is removed
    items[index : index + 1] = [] if changed is None else [changed]
    if len(items) == 1 and isinstance(items[0], str) and not isinstance(value, list):
        return items[0]
    return items or None


def _typed(field: Field, new: Any) -> Any:
    if not isinstance(new, str):
        return new
    if not new.strip():
        return None
    if field.kind == "pairs" and not new.startswith("{"):
        new = f"{{{new}}}"
    if field.kind in ("pairs", "place") and new.startswith(("{", "[")):
        return document.parse(f"{field.key or 'value'}: {new}", "what you typed").values.popitem()[1]
    return new


class Values:
    """A scenario's values, as an edit changes them."""

    def __init__(self, form: Field, values: dict[str, Any]) -> None:
        self.form = form
        self.all = values

    def get(self, *path: str | int) -> Any:
        return get(self.form, self.all, path)

    def put(self, path: Path, new: Any) -> None:
        self.all = put(self.form, self.all, path, new)

    def append(self, path: Path, new: Any) -> None:
        self.put([*path, len(self.get(*path))], new)
