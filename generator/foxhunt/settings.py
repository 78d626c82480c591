"""The building blocks of every YAML model: forgiving field types, and a base that refuses unknown keys."""

import re
from collections.abc import Callable, Mapping
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    WithJsonSchema,
    model_validator,
)
from pydantic.fields import FieldInfo

from foxhunt import limits
from foxhunt.errors import InputError, mistake
from foxhunt.geometry import units
from foxhunt.geometry.units import Length

T = TypeVar("T")
EMPTY = object()  # in place of a yes or a no that is missing; no field accepts it
FILE_NAME_CHARACTERS = 1000
SCALAR = {"type": ["string", "number", "boolean"]}
YES_OR_NO = {
    "anyOf": [{"enum": ["yes", "no", True, False]}, {"type": "string", "pattern": "^(Yes|YES|No|NO|[Oo]n|[Oo]ff)$"}]
}


class FieldMistake(ValueError):
    """Carries an InputError through pydantic, which gathers only ValueErrors."""

    def __init__(self, error: InputError) -> None:
        self.problems = error.problems


def gathered(check: Callable[[Any], T]) -> Callable[[Any], T]:
    def validator(value: Any) -> T:
        try:
            return check(value)
        except InputError as error:
            raise FieldMistake(error) from None

    return validator


def parsed_by(parse: Callable[[Any], Any]) -> PlainValidator:
    return PlainValidator(gathered(parse))


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)
    shorthand: ClassVar[str] = ""  # the key that a bare value stands for
    also_takes: ClassVar[tuple[str, ...]] = ()  # keys that a validator folds into the settings
    takes_a_word: ClassVar[bool] = False  # such as "yes", in place of the settings
    secrets: ClassVar[tuple[str, ...]] = ()  # settings that could spoil the game, which the editor covers up
    switches: ClassVar[tuple[str, ...]] = ()  # settings that take yes or no, as well as other values

    @model_validator(mode="before")
    @classmethod
    def _as_typed(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return {cls.shorthand: given} if cls.shorthand and not isinstance(given, cls) else given
        # An empty setting takes its default. A yes-or-no one may not: `gm_only:` alone would show the secret.
        kept = {}
        for key, value in given.items():
            if value is not None or key not in cls.by_written_name():
                kept[key] = value
            elif cls._is_switch(key):
                kept[key] = EMPTY
        return kept

    @classmethod
    def by_written_name(cls) -> dict[str, FieldInfo]:
        """Its fields as a file names them. A word that Python reserves is an alias."""
        return {field.alias or name: field for name, field in cls.model_fields.items()}

    @classmethod
    def _is_switch(cls, key: str) -> bool:
        return key in cls.switches or cls.by_written_name()[key].annotation in (bool, bool | None)

    @classmethod
    def __get_pydantic_json_schema__(cls, core_schema: Any, handler: Any) -> dict[str, Any]:
        schema: dict[str, Any] = handler(core_schema)
        if cls.also_takes:
            handler.resolve_ref_schema(schema)["properties"] |= dict.fromkeys(cls.also_takes, SCALAR)
        if cls.shorthand or cls.takes_a_word:
            handler.resolve_ref_schema(schema)["type"] = ["object", "string", "number", "boolean", "array"]
        return schema


def about(description: str, default: Any = ..., **constraints: Any) -> Any:
    """A field with its line in the scenario reference."""
    return Field(default, description=description, **constraints)


def choice_key(value: Any) -> Any:
    return re.sub(r"[\s_-]+", "-", value.strip().lower()) if isinstance(value, str) else value


class AnyCase:
    """Marks a choice that may be written in any letter case, or by another name."""

    def __init__(self, aliases: Mapping[str, str] | None = None) -> None:
        self.aliases = aliases or {}

    def _chosen(self, value: Any) -> Any:
        return self.aliases.get(choice_key(value), choice_key(value)) if isinstance(value, str) else value

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        return BeforeValidator(self._chosen).__get_pydantic_core_schema__(source, handler)

    def __get_pydantic_json_schema__(self, core_schema: Any, handler: Any) -> Any:
        if "enum" not in (schema := handler(core_schema)):
            return schema
        names = [*schema["enum"], *(alias for alias, name in self.aliases.items() if name in schema["enum"])]
        forms = map(_in_any_case, names)
        return {"anyOf": [schema, {"type": "string", "pattern": f"^({'|'.join(forms)})$"}]}


def _in_any_case(name: str) -> str:
    """A pattern for JSON Schema, which has no flag to ignore case."""
    parts = (f"[{letter}{letter.upper()}]" if letter.isalpha() else letter.replace("-", "[-_ ]") for letter in name)
    return "".join(parts)


def scalar(value: Any, example: str) -> str:
    if not isinstance(value, str):
        raise mistake("this takes a single value", f"write one, such as {example}.")
    return value.strip()


def length(value: Any) -> Length:
    return units.length(scalar(value, "150 km"))


def span(value: Any) -> Length:
    found = length(value)
    if not found.amount:
        raise mistake("this distance is 0", "write one above 0.")
    return found


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _name(text: str) -> str:
    if not text.strip():
        raise mistake("this is only blanks", "write a name, or remove the setting.")
    return _one_line(text)


def _listed(value: Any) -> Any:
    if isinstance(value, list) and len(value) > limits.LIST_ITEMS:
        raise mistake(f"this list is past the limit of {limits.LIST_ITEMS} items", "shorten it.")
    return value if isinstance(value, list) else [value]


class _OrOne:
    def __get_pydantic_json_schema__(self, core_schema: Any, handler: Any) -> dict[str, Any]:
        schema = handler(core_schema)
        return {"anyOf": [schema, schema["items"]]}


Line = Annotated[str, Field(max_length=limits.NAME_CHARACTERS), AfterValidator(_one_line), WithJsonSchema(SCALAR)]
Name = Annotated[
    str, Field(min_length=1, max_length=limits.NAME_CHARACTERS), AfterValidator(gathered(_name)), WithJsonSchema(SCALAR)
]
FileName = Annotated[str, Field(min_length=1, max_length=FILE_NAME_CHARACTERS)]
Story = Annotated[str, Field(max_length=limits.STORY_CHARACTERS)]
Distance = Annotated[Length, parsed_by(length), WithJsonSchema(SCALAR)]
Span = Annotated[Length, parsed_by(span), WithJsonSchema(SCALAR)]
Several = Annotated[list[T], BeforeValidator(gathered(_listed)), _OrOne()]
