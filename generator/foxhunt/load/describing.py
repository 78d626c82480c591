"""What the models say of a setting, for messages, the reference and the editor's form."""

from typing import Any, Literal, get_args, get_origin

from pydantic.fields import FieldInfo

from foxhunt.geometry.units import Length, plain
from foxhunt.settings import Settings


def nested_model(annotation: Any) -> type[Settings] | None:
    """The group of settings that a field's type holds, however it is wrapped in lists and unions."""
    if isinstance(annotation, type) and issubclass(annotation, Settings):
        return annotation
    for argument in get_args(annotation):
        if model := nested_model(argument):
            return model
    return None


def choices(annotation: Any) -> list[str]:
    """The fixed words that a setting's type allows, if any."""
    if get_origin(annotation) is Literal:
        return list(get_args(annotation))
    return [choice for part in get_args(annotation) for choice in choices(part)]


def default(field: FieldInfo) -> str:
    """A setting's default as a scenario would write it, or nothing where there is none to show."""
    value = field.default
    if field.is_required():
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Length):
        return f"{plain(value.amount)} {value.unit}"
    if isinstance(value, Settings) or value in (None, "", [], {}):
        return ""
    if isinstance(value, list) and isinstance(value[0], str):
        return ", ".join(value)
    if isinstance(value, list):  # a list of groups is written as a count
        return str(len(value))
    return str(value)


def bound(field: FieldInfo, name: str) -> Any:
    """A setting's limit of one kind, such as "ge", or None."""
    for rule in field.metadata:
        if hasattr(rule, name):
            return getattr(rule, name)
    return None
