"""The JSON Schema of scenario files, for editors, generated from the models."""

from typing import Any
from warnings import catch_warnings

from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from foxhunt import encounters
from foxhunt.settings import SCALAR, YES_OR_NO


class _AsTyped(GenerateJsonSchema):
    """Foxhunt reads every value as text. An editor reads YAML 1.2, where `yes` is text and `1984` is a number."""

    def bool_schema(self, schema: Any) -> dict[str, Any]:
        return dict(YES_OR_NO)

    def str_schema(self, schema: Any) -> dict[str, Any]:
        return super().str_schema(schema) | SCALAR

    def int_schema(self, schema: Any) -> dict[str, Any]:
        return super().int_schema(schema) | {"type": ["integer", "string"], "pattern": r"^[+-]?\d+ ?%?$"}

    def default_schema(self, schema: Any) -> dict[str, Any]:
        """A setting that is left empty takes its default, unless it is a yes or a no."""
        found = super().default_schema(schema)
        if schema["schema"]["type"] == "bool":
            return found
        shown = {"default": found.pop("default")} if "default" in found else {}
        return {"anyOf": [found, {"type": "null"}], **shown}


def schema() -> dict[str, Any]:
    """One schema for every encounter: a file's `encounter` chooses the model that the rest must match."""
    models = {name: encounters.encounter(name).model for name in encounters.NAMES}
    with catch_warnings(action="ignore"):  # defaults such as dice have no JSON form, and are left out
        references, definitions = models_json_schema(
            [(model, "validation") for model in models.values()], schema_generator=_AsTyped
        )
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Foxhunt scenario",
        "type": "object",
        "required": ["encounter"],
        "properties": {"encounter": {"enum": list(models)}},
        "allOf": [
            {"if": {"properties": {"encounter": {"const": name}}}, "then": references[model, "validation"]}
            for name, model in models.items()
        ],
        **definitions,
    }
