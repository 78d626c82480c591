"""Where the data that ships with Foxhunt lives."""

from importlib.resources import files
from pathlib import Path

TEMPLATES = Path(str(files("foxhunt.templates")))
SCENARIOS = Path(str(files("foxhunt.scenarios")))


def examples() -> dict[str, Path]:
    """The bundled scenarios and packs by name."""
    paths = [*sorted(SCENARIOS.glob("*.yaml")), *(path.parent for path in sorted(SCENARIOS.glob("*/pack.yaml")))]
    return {path.stem: path for path in paths}


def text_of(example: Path) -> str:
    return (example / "pack.yaml" if example.is_dir() else example).read_text(encoding="utf-8")


def about(example: Path) -> str:
    """An example's opening comment."""
    return text_of(example).partition("\n")[0].removeprefix("#").strip()
