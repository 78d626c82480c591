import json
import re
import struct
import zlib

import jsonschema
import pytest
from ruamel.yaml import YAML

from foxhunt import api, bundled, limits
from reading import EXAMPLES, HOMING, ROOT, TRIANGULATE

CLEAN = """encounter: homing
title: Café à Besançon
seed: été
zone: Belgium
start: Liège
move: 45
party:
  - {name: Zoë, skill: 3}
"""
HUNT = "encounter: homing\nzone: California\n"
SITREP = "encounter: triangulate\n"


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        b"\xfe\xff" + CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("é", "e\u0301"),
        CLEAN.replace(": ", ":\xa0"),
        "---\n" + CLEAN.replace("encounter: homing", "Encounter: HOMING").replace("skill", "SKILL") + "story:\n---\n",
        CLEAN.replace("skill: 3", "skill: +3").replace("45", "45km").replace("Liège", "LIEGE"),
        CLEAN.replace("skill: 3", 'skill: "3"').replace("45", "45,0 Kilometres"),
    ],
)
def test_files_as_people_save_and_type_them(deal, write, typed):
    assert deal(typed) == deal(CLEAN)
    scenario = api.load(write(typed)).scenario
    assert (scenario.title, scenario.move.km()) == ("Café à Besançon", 45)


@pytest.mark.parametrize(
    "story", ["Привет, мир", "#### ^^^ ~~~ ★☆★ ±§¶ " * 9, "é", "Cafб", "Ⴀ", "ÀÉÎÕÜ" * 20, "日本語"]
)
def test_utf_8_is_never_mistaken_for_anything_else(write, story):
    assert api.load(write(f'{SITREP}story: "{story}"')).scenario.story == story


def test_values_stay_as_typed(write, deal):
    scenario = api.load(write("encounter: homing\ntitle: 1984\nzone: NO\nseed: 007\nnotes: 37:30")).scenario
    assert (scenario.title, scenario.zone.region, scenario.seed, scenario.notes) == ("1984", ["NO"], "007", "37:30")
    assert deal(SITREP + "seed: 7") == deal(SITREP + 'seed: "7"') != deal(SITREP + "seed: 007")


@pytest.mark.parametrize(
    ("content", "line", "wanted"),
    [
        ("", 1, "no settings"),
        ("zone: California", 1, "encounter: homing"),
        ("encounter: homing", 1, "zone: this setting is missing"),
        (HUNT + "titel: A", 3, 'did you mean "title"'),
        (HUNT + "seed: a\nSeed: b", 4, "given twice, here and on line 3"),
        (HUNT + "party:\n\t- name: A", 4, "tab"),
        (HUNT + "title: Act 1: The Hunt", 3, "colon"),
        (HUNT + "title:A\nseed: b", 3, "space after"),
        (HUNT + 'title: "open\nseed: b', 3, "not closed"),
        (HUNT + "title: !!python/object/apply:os.getcwd []", 3, "tag"),
        (HUNT + 'title: "\\e[31m"', 3, "control character"),
        (HUNT + "party:\n  - {name: A}\n  - {name: B, skill: high}", 5, "not a whole number"),
        (HUNT + "beacon: {lat: -118.1, lon: 36.6}", 3, "swapped"),
        ("encounter: homing\nzone: France\nbeacon: 2.35, 48.85", 3, "swapped"),
        (HUNT + "beacon: 36.6, 118.1", 3, "west is negative"),
        (HUNT + "beacon: Denver", 3, "outside the zone"),
        (HUNT + "start: San Deigo", 3, '"San Diego, California'),
        (HUNT + "move: 1,500 km", 3, "thousands or decimals"),
        (HUNT + "units: mi\nreadings: [{at: Fresno, band: 150 km to 90}]", 4, "near to far"),
        ("encounter: homing\nzone:\n  invent: “isle”", 3, 'invent: "“isle”"'),
        ("encounter: triangulate\nterrain: {style: blank, features: [{at: C3, height: 2}]}", 2, "no height"),
        (HUNT + "spacing: 25\nfind_radius: 10", 4, "never be found"),
        (HUNT + "beacon: {away_from_towns: 900}", 3, "no spot"),
        (HUNT + "paper: A9", 3, "not one of the choices"),
        (HUNT + "theme: ink-savr", 3, 'did you mean "ink-saver"'),
        ("encounter: homing\nzone: Georgia", 2, '"Georgia (country)"'),
        ("encounter: homing\nzone: Califronia", 2, 'did you mean "California, United'),
        ("encounter: homing\nzone: Tombstone", 2, "Tombstone, Arizona"),
        ("encounter: homing\nzone: California, Nevada", 2, "[California, Nevada]"),
        ("encounter: homing\nzone: {around: Springfield, radius: 50}", 2, "Springfield, Illinois"),
        ("encounter: homing\nzone: {around: Portland, Oregon, radius: 50}", 2, "quotes"),
        ("encounter: homing\nzone: {file: missing.geojson}", 2, "no file"),
        (HUNT + "story: Find crate #7", 3, "starts a comment"),
        (HUNT + "seed: #42", 3, "starts a comment"),
        (HUNT + "places: [{name: Tokyo, hide: yes}]", 3, "far outside"),
        (HUNT + "places: [{name: Vault, at: Fresno}]\nbeacon: Valt", 4, 'did you mean "Vault"'),
        ("encounter: homing\nzone: {region: Portugal, offshore: 50}\nbeacon: Badajoz", 3, "outside the zone"),
        (SITREP + "follow_on: sieze", 2, 'did you mean "seize"'),
        (SITREP + "objective: ZZ99", 2, "off the map"),
        (SITREP + "map: {columns: 10, rows: 10}\ndecoy: {markers: 12}", 3, "do not fit"),
        (SITREP + "map: {columns: 61}", 2, "limit of 60"),
        (SITREP + "decoy: yes\nrecon: yes", 3, "both"),
        (SITREP + "recon: {sites: 9}", 2, "3 or 4"),
        (SITREP + "terrain:\n  drawing: |\n    ..?\n", 3, "unknown character"),
    ],
)
def test_mistakes_name_file_line_cause_and_fix(foxhunt, write, tmp_path, content, line, wanted):
    result = foxhunt("build", write(content))
    assert result.exit_code == 2
    assert re.match(rf".*game\.yaml, line {line}: .+\n  Fix: .+", result.stderr), result.stderr
    assert wanted in result.stderr
    assert not (tmp_path / "output").exists()


def test_all_mistakes_come_at_once(foxhunt, write):
    result = foxhunt(
        "check",
        write(HUNT + "turns: many\ncolour: red\nstart: Nowhereville\nbeacon: Denver\ntheme: plaid\ntitle: A\ntitle: B"),
    )
    assert re.findall(r"line (\d+):", result.stderr) == ["3", "4", "5", "6", "7", "9"]


def huge_png():
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    return (
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", 8000, 8000, 8, 2, 0, 0, 0)) + chunk(b"IDAT", b"")
    )


PAST_LIMITS = {
    "bytes": HUNT + "#" * limits.YAML_BYTES,
    "nesting": HUNT + "story: " + "[" * 100_000,
    "aliases": HUNT + "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
    "pixels": SITREP + "terrain: {picture: huge.png}",
    "vertices": "encounter: homing\nzone: {file: huge.geojson}",
    "dots": HUNT + "spacing: 10 m",
    "reach": "encounter: homing\nzone: {around: Paris, radius: 20000}",
    "party": HUNT + f"party: [{'A, ' * 30}]",
    "cells": HUNT + "tables: 26\nrule: {check_dice: 10d100}",
}


@pytest.mark.parametrize("name", PAST_LIMITS)
def test_input_past_a_limit_is_refused(foxhunt, write, name):
    write(huge_png(), "huge.png")
    write(
        json.dumps({"type": "Polygon", "coordinates": [[[n % 2, n % 3] for n in range(limits.ZONE_VERTICES + 2)]]}),
        "huge.geojson",
    )
    result = foxhunt("check", write(PAST_LIMITS[name]))
    assert (result.exit_code, "limit" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    "junk", [b"", b"{", b"[]", b"\x00\x01\xff" * 99, b'{"type": "Polygon", "coordinates": [[[1]]]}', b"[" * 9999]
)
@pytest.mark.parametrize(
    "setting",
    [
        "zone: {file: junk.json}",
        "zone: {file: junk.shp}",
        "zone: {picture: junk.png, width: 99}",
        "zone: Iowa\nfont: junk.ttf",
    ],
)
def test_damaged_files_are_refused(foxhunt, write, setting, junk):
    write(junk, re.search(r"junk\.\w+", setting)[0])
    assert foxhunt("check", write(f"encounter: homing\n{setting}")).exit_code == 2


def test_the_schema_accepts_what_we_show_as_an_editor_reads_it_and_no_misspelling(foxhunt):
    validator = jsonschema.Draft202012Validator(json.loads(foxhunt("schema").stdout))
    files = (*EXAMPLES, *(bundled.TEMPLATES / "starters").iterdir())
    texts = [path.read_text("utf-8") for path in files if path.name != "pack.yaml"]
    manual = "".join(page.read_text("utf-8") for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")])
    for block in re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL):
        if "encounter:" in block:
            texts.append(block)
        elif not block.startswith("#"):
            texts += [f"encounter: homing\n{line}" for line in block.splitlines()]
    hunt = ["title: 1984", "beacon: {lat: 36.6N, lon: -118}", "party: {name: A, skill: 60%}", "start:", "events: no"]
    texts += [f"encounter: homing\nzone: Iowa\n{line}" for line in [*hunt, "rival: yes", "story: 42", "solo: Yes"]]
    texts += [f"encounter: triangulate\n{line}" for line in ("decoy: no", "recon: yes")]
    editor = YAML(typ="safe", pure=True)
    assert [text for text in texts if not validator.is_valid(editor.load(text))] == []
    assert not validator.is_valid(HOMING | {"solo": "perhaps"})
    assert not validator.is_valid(HOMING | {"titel": "A"})
    assert not validator.is_valid(TRIANGULATE | {"map": {"grid": "round"}})


def test_a_band_may_end_in_a_bare_number_of_the_scenarios_unit(hiding):
    (band,) = hiding(HUNT + "units: mi\nreadings: [{at: Fresno, band: 150 km to 100}]").setup.briefing.readings
    assert (float(band.low), float(band.high)) == (150, 160.9344)
