import re
import shutil
import zipfile
from pathlib import Path

import matplotlib
import pytest
import yaml

from foxhunt.bundled import TEMPLATES
from reading import HOMING, ROOT, TRIANGULATE, all_faults, text, words

SERIF = Path(matplotlib.get_data_path()) / "fonts/ttf/DejaVuSerif.ttf"


def test_a_theme_changes_colours_fonts_and_wording(build, write, tmp_path):
    theme = {
        "extends": "ink-saver",
        "colors": {"accent": "#0000ff"},
        "fonts": {"display": "serif.ttf"},
        "wording": {"search_log": "Journal"},
    }
    shutil.copy(SERIF, write(theme, "looks/mine.yaml").with_name("serif.ttf"))
    folder = build(TRIANGULATE | {"theme": "looks/mine.yaml"})
    heading = next(word for word in words(folder / "players/briefing.pdf", 0) if word["text"] == "Journal")
    assert "DejaVuSerif" in heading["fontname"]
    assert "Search log" not in text(folder / "players/briefing.pdf")
    assert all_faults(folder) == []


@pytest.mark.parametrize(
    ("theme", "wanted"),
    [
        ("colours:\n  acent: red", 'did you mean "accent"'),
        ("colours:\n  accent: #ff0000", "unquoted #"),
        ("wording:\n  deal: '{seed}'", "no {seed}"),
        ("sizes:\n  body: 4", "outside 8 to 16"),
        ("sizes: {}\nextends: mine.yaml", "circle"),
        ("fonts:\n  bold: No Such Family", "installed"),
    ],
)
def test_theme_mistakes_name_the_theme_file(foxhunt, write, theme, wanted):
    write(theme, "mine.yaml")
    result = foxhunt("check", "blind-drop", "--theme", "mine.yaml")
    assert (result.exit_code, "mine.yaml, line 2" in result.stderr, wanted in result.stderr) == (2, True, True)


def test_a_named_font_supplies_missing_characters(build, tmp_path):
    shutil.copy(SERIF, tmp_path / "serif.ttf")
    folder = build(TRIANGULATE | {"story": "Ⴀ", "font": "serif.ttf"})
    assert (
        "DejaVuSerif"
        in next(word for word in words(folder / "players/briefing.pdf", 0) if word["text"] == "Ⴀ")["fontname"]
    )


def test_every_phrase_and_colour_is_used():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "generator").rglob("*.py"))
    literals = set(re.findall(r"""["'](\w+)["']""", source))
    # Keys such as f"turn_{step}" are put together from a pattern.
    patterns = [
        re.sub(r"\{.*?\}", r"\\w+", key)
        for key in re.findall(r'f"(\w*(?:\{[^}"]*\}\w*)+)"', source)
        if "_" in re.sub(r"\{.*?\}", "", key)
    ]
    patterns += [f"{prefix}\\w+" for prefix in literals if prefix.endswith("_") and len(prefix) > 2]
    keys = [
        *yaml.safe_load((TEMPLATES / "wording/en.yaml").read_bytes()),
        *yaml.safe_load((TEMPLATES / "themes/default.yaml").read_bytes())["colours"],
    ]
    specific = [pattern for pattern in patterns if pattern != r"\w+_\w+"] + [
        r"(copies|file|job|word)_\w+",
        r"(search|decoy|recon|seize|fortify|transport)_\w+",
    ]
    assert [
        key for key in keys if key not in literals and not any(re.fullmatch(pattern, key) for pattern in specific)
    ] == []


def test_a_theme_that_lists_everything_in_release_one_still_prints(build, write):
    with zipfile.ZipFile(ROOT / "tests/data/theme-1.0.zip") as archive:
        write(archive.read("theme.yaml"), "theme.yaml")
    for scenario in (HOMING | {"solo": True, "clues": ["Fresno"]}, TRIANGULATE | {"decoy": "yes", "solo": True}):
        assert "Cheat sheet" in text(build(scenario | {"theme": "theme.yaml"}) / "gm/gm.pdf")
