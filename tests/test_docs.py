import json
import re
import runpy
import shlex

import pytest
from PIL import Image

from foxhunt import limits
from foxhunt.cli.commands import main
from foxhunt.encounters.triangulate.public.landscape.styles import STYLES
from reading import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_command_and_scenario_runs_and_every_link_leads_somewhere(foxhunt, write, tmp_path, page):
    write(json.dumps({"type": "Polygon", "coordinates": [[[10, 47], [12, 47], [11, 49], [10, 47]]]}), "zone.geojson")
    Image.new("RGB", (40, 30), "tan").save(tmp_path / "realm.png")
    commands = []
    for language, block in re.findall(r"```(\w*)\n(.*?)```", text := read(page), re.DOTALL):
        if language == "console":
            commands += [shlex.split(line)[1:] for line in block.splitlines() if not line.startswith("pipx ")]
        elif language == "python":
            exec(block, {})
        elif named := re.match(r"# (\S+\.yaml)\n", block):
            commands += [["check", named[1]]] * ("encounter:" in block)
            write(block, named[1])
        elif language != "shell":  # those install or serve, and do not end by themselves
            commands += [
                ["check", write(f"encounter: homing\n{line}", f"{n}.yaml")] for n, line in enumerate(block.splitlines())
            ]
    for words in commands:
        result = foxhunt(*words)
        assert result.exit_code == 0, (words, result.output)
    assert [link for link in re.findall(r"\]\((?!http)([^)#]+)", text) if not (page.parent / link).exists()] == []


def test_the_reference_is_in_step_with_the_models():
    tool = runpy.run_path(str(ROOT / "generator/tools/reference.py"))
    assert read("docs/scenario-reference.md").partition(tool["MARK"])[2] == tool["tables"](), "run `make docs`"
    assert "| None" not in tool["tables"]()


def test_every_limit_is_documented():
    documented = re.findall(r"\| ([\d,]+) \|$", read("docs/limits.md"), re.MULTILINE)
    assert documented == [f"{value:,}" for name, value in vars(limits).items() if name.isupper()]


def test_every_command_and_option_is_documented():
    manual = read("docs/first-game.md")
    for name, command in main.commands.items():
        assert f"| `{name}" in manual
        assert [
            option
            for param in command.params
            for option in param.opts
            if option[0] == "-" and f"`{option}" not in manual
        ] == []


def test_the_benchmark_times_every_style():
    assert set(runpy.run_path(str(ROOT / "generator/tools/benchmark_cases.py"))["STYLES"]) == STYLES.keys()
