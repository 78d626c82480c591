"""A document's values become a model; pydantic's complaints become problems that a GM can act on."""

import re
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic.fields import FieldInfo

from foxhunt.errors import InputError, Key, Problem, quoted, suggestion
from foxhunt.load.describing import nested_model
from foxhunt.load.document import Document
from foxhunt.settings import EMPTY, FieldMistake, Settings

S = TypeVar("S", bound=Settings)
GROUP = ("a group of settings", "write {key: value, key: value}, or indent them on the lines below.")
# What was wanted and how to write it, by the first word of pydantic's type of error.
KINDS = {
    "int": ("a whole number", "write digits only, such as 3."),
    "float": ("a number", "write digits, such as 0.5."),
    "bool": ("yes or no", "write yes or no."),
    "string": ("plain text", "put text that has a colon, or starts with a bracket or a dash, in double quotes."),
    "list": ("a list", "write each item on its own line after a dash, or [one, two]."),
    "model": GROUP,
    "dict": GROUP,
}
BOUNDS = {
    "ge": "is below the least allowed, {}",
    "le": "is above the limit of {}",
    "max_length": "is longer than the limit of {}",
    "min_length": "is empty or too short (the least is {})",
}


def validate(model: type[S], document: Document) -> S:
    """A document's values as a model. All its mistakes, with those met in reading it, are raised together."""
    problems = list(document.problems)
    with document.blamed():
        try:
            valid = model.model_validate(document.values)
        except ValidationError as error:
            for complaint in error.errors():
                problems += _problems(model, complaint)
        if problems:
            raise InputError(*problems)
    return valid


def _fields_beside(model: type[Settings], key: Key) -> dict[str, FieldInfo]:
    """The settings of the group in which a key lies."""
    for part in key[:-1]:
        if isinstance(part, str) and part in model.model_fields:
            model = nested_model(model.model_fields[part].annotation) or model
    return model.by_written_name()


def _problems(model: type[Settings], complaint: Any) -> list[Problem]:
    """The problems behind one of pydantic's complaints: those that our own validator raised, or else its own."""
    key = complaint["loc"]
    error = complaint.get("ctx", {}).get("error")
    if isinstance(error, FieldMistake):
        return [problem._replace(key=key + problem.key) for problem in error.problems]
    cause, fix = _cause_and_fix(model, complaint)
    return [Problem(cause, fix, key)]


def _cause_and_fix(model: type[Settings], complaint: Any) -> tuple[str, str]:
    key = complaint["loc"]
    kind = complaint["type"]
    given = complaint["input"]
    context = complaint.get("ctx", {})
    shown = quoted(given) if isinstance(given, str) else "this"
    if kind == "extra_forbidden":
        return f"{quoted(key[-1])} is not a known setting", _fix_for_unknown(model, key, given)
    if given is EMPTY:
        return "a yes-or-no setting needs its value", f"write `{key[-1]}: yes` or `{key[-1]}: no`."
    if kind == "missing":
        description = _fields_beside(model, key)[key[-1]].description
        return "this setting is missing", f"add `{key[-1]}:`. {description}"
    if kind == "literal_error":
        choices = re.findall(r"'(.*?)'", context["expected"])
        return f"{shown} is not one of the choices", suggestion(str(given).lower(), choices)
    for bound, wording in BOUNDS.items():
        if bound in context:
            limit = f"{context[bound]:,}"
            return f"{shown} {wording.format(limit)}", "keep it within that bound."
    first_word, _, _ = kind.partition("_")
    wanted, fix = KINDS.get(first_word, ("valid", complaint["msg"]))
    return f"{shown} is not {wanted}", fix


def _fix_for_unknown(model: type[Settings], key: Key, given: Any) -> str:
    """A key with no value is often no key at all, but the result of a slip in punctuation."""
    name = str(key[-1])
    if given is None and ":" in name:
        return "put a space after the colon."
    fix = suggestion(name, _fields_beside(model, key))
    if given is None and len(key) > 1:
        return f"inside {{ }}, put quotes around text that has a comma. Otherwise, {fix}"
    return fix
