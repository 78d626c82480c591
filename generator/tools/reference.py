"""Rewrite the tables of docs/scenario-reference.md from the models."""

from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from pydantic.fields import FieldInfo

from foxhunt import encounters
from foxhunt.encounters.scenario import Scenario
from foxhunt.load.describing import bound, choices, default, nested_model
from foxhunt.load.packs import PackFile
from foxhunt.settings import Settings

REFERENCE = Path(__file__).parents[2] / "docs" / "scenario-reference.md"
MARK = "<!-- `make docs` writes the rest from the models. -->\n"
TABLE_HEAD = "| setting | default | meaning |\n|---|---|---|\n"


def meaning(field: FieldInfo) -> str:
    """A setting's description, with its range and its choices."""
    sentences = [str(field.description)]
    least = bound(field, "ge")
    most = bound(field, "le")
    if least is not None and most is not None:
        sentences.append(f"From {least} to {most}.")
    if options := choices(field.annotation):
        sentences.append(f"One of: {', '.join(options)}.")
    return " ".join(sentences)


def rows(model: type[Settings], prefix: str = "", skip: Collection[str] = ()) -> Iterator[str]:
    """A table row for each of a model's settings, followed by those of any settings inside it."""
    for name, field in model.by_written_name().items():
        if name in skip:
            continue
        usual = "required" if field.is_required() else default(field)
        yield f"| `{prefix}{name}` | {usual} | {meaning(field)} |"
        if inner := nested_model(field.annotation):
            yield from rows(inner, prefix=f"{prefix}{name}.")


def section(title: str, table_rows: Iterable[str]) -> str:
    body = "\n".join(table_rows)
    return f"\n## {title}\n\n{TABLE_HEAD}{body}\n"


def tables() -> str:
    """The generated part of the reference: the shared settings, each encounter's own, and a pack's."""
    sections = [section("Every scenario", rows(Scenario))]
    for name in encounters.NAMES:
        model = encounters.encounter(name).model
        sections.append(section(name.title(), rows(model, skip=Scenario.model_fields)))
    # What goes under `defaults` is in the first table already.
    pack_rows = [row for row in rows(PackFile) if "`defaults." not in row]
    sections.append(section("pack.yaml", pack_rows))
    return "".join(sections)


if __name__ == "__main__":
    introduction, _, _ = REFERENCE.read_text(encoding="utf-8").partition(MARK)
    REFERENCE.write_text(introduction + MARK + tables(), encoding="utf-8", newline="\n")
