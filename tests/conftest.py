import json
import os
import zipfile
from functools import cache
from itertools import count

import pytest
import yaml
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from foxhunt import api
from foxhunt.build.check import decided
from foxhunt.cli.commands import main
from reading import ROOT

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture
def foxhunt(tmp_path, monkeypatch):
    """Runs a command in an empty folder. A traceback fails the test."""
    monkeypatch.chdir(tmp_path)
    return lambda *words: CliRunner().invoke(main, [os.fspath(word) for word in words], catch_exceptions=False)


@pytest.fixture
def write(tmp_path):
    def written(content, name="game.yaml"):
        (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        text = yaml.safe_dump(content, allow_unicode=True, sort_keys=False) if isinstance(content, dict) else content
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return written


@pytest.fixture
def deal(write):
    return lambda content, **options: api.deal(api.load(write(content)), **options)


@pytest.fixture
def hiding(write, tmp_path):
    """The deal as an object, with its setup."""

    def dealt(content):
        loaded = api.load(write(content))
        plan = decided(loaded, tmp_path / "output").plan
        return plan.deal(loaded, plan.prepare(loaded))

    return dealt


@pytest.fixture
def build(write, tmp_path):
    """Builds into a new folder each time, and returns the scenario's own."""
    folders = count()

    def built(content, **options):
        api.build(write(content), output := tmp_path / f"out{next(folders)}", **options)
        return output / "game"

    return built


@pytest.fixture(scope="session")
def example(tmp_path_factory):
    @cache
    def built(name):
        api.build(name, output := tmp_path_factory.mktemp("example"))
        return output / name, json.loads((output / name / "gm/answers.json").read_text())

    return built


@pytest.fixture
def release_one(tmp_path):
    """Scenarios, a pack and their output folders, exactly as release 1.0 wrote them. Returns the output folder."""
    with zipfile.ZipFile(ROOT / "tests/data/release-1.0.zip") as archive:
        archive.extractall(tmp_path)
    return tmp_path / "output"
