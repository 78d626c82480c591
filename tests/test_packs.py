import os
import re
import zipfile

import pypdfium2
import pytest
import yaml

from foxhunt import limits
from foxhunt.typeset import markup
from reading import HOMING, TRIANGULATE, answers, bookmarks, contents, text, texts, words

PACK = {
    "title": "Two Step",
    "author": "A. Writer",
    "license": "CC0",
    "defaults": {"party": [{"name": "Ash", "skill": 1}], "paper": "A4"},
}
SCENARIOS = {
    "hunt.yaml": HOMING | {"title": "Hunt", "tables": 1, "next": "maps/../maps/fight.yaml"},
    "maps/fight.yaml": TRIANGULATE | {"title": "Fight"},
}


@pytest.fixture
def pack(write):
    for name, scenario in SCENARIOS.items():
        write(scenario, f"two/{name}")
    return write(PACK | {"scenarios": list(SCENARIOS)}, "two/pack.yaml").parent


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def test_a_zip_is_reproducible_and_builds_as_its_folder_does(foxhunt, pack, tmp_path):
    foxhunt("pack", pack, "-o", "two.zip")
    foxhunt("build", pack, "-o", pack / "output")
    os.utime(pack / "hunt.yaml", (1e9, 1e9))
    foxhunt("pack", pack, "-o", "again.zip")
    assert (tmp_path / "two.zip").read_bytes() == (tmp_path / "again.zip").read_bytes()
    assert zipfile.ZipFile("two.zip").namelist() == [
        "deals/fight/answers.json",
        "deals/hunt/answers.json",
        "hunt.yaml",
        "maps/fight.yaml",
        "pack.yaml",
    ]
    assert foxhunt("build", "two.zip").exit_code == foxhunt("check", "two.zip").exit_code == 0
    assert contents(tmp_path / "output") == contents(pack / "output")
    foxhunt("build", pack / "maps/fight.yaml", "-o", "alone")
    assert contents(tmp_path / "alone/fight") == contents(tmp_path / "output/fight")


def test_the_books(foxhunt, pack, tmp_path):
    foxhunt("build", pack)
    gm, players = tmp_path / "output/two-books/gm/gm-book.pdf", tmp_path / "output/two-books/players/player-book.pdf"
    pages, handouts = texts(gm), texts(players)
    assert all("GM ONLY" in page for page in pages) and "GM ONLY" not in text(players)
    assert all(wanted in pages[0] for wanted in ("Two Step", "A. Writer", "CC0"))
    assert {"Hunt", "Fight"} <= set(bookmarks(gm)) & set(bookmarks(players))
    turn_to = int(re.search(r"Turn to page (\d+): Fight", pages[2])[1])
    assert pages[turn_to - 1].startswith("Fight") and "The objective is in" in pages[turn_to - 1]
    assert handouts[0].startswith("Briefing")  # no cover or contents, which nobody would print
    tables_from = int(re.search(r"Tables: page (\d+)", pages[2])[1])
    assert tables_from > turn_to and all("Table " in page[:80] for page in pages[tables_from - 1 :])
    for number in re.findall(r"Map Players’ book, page (\d+) 1 for each player", pages[1]) or [0]:
        assert re.match("Search chart|Battle map", handouts[int(number) - 1])


def test_the_receiver_chooses_seed_party_paper_and_theme(foxhunt, pack, write, tmp_path):
    foxhunt("build", pack, "-o", "theirs")
    foxhunt(
        "build",
        pack,
        "-o",
        "ours",
        "--party",
        write("party: [{name: Birch, skill: 5}]", "us.yaml"),
        "--paper",
        "letter",
        "--theme",
        "ink-saver",
    )
    foxhunt("build", pack, "-o", "anew", "--seed", "mine")
    theirs, ours, anew = (answers(tmp_path / name / "hunt") for name in ("theirs", "ours", "anew"))
    assert theirs["beacon"] == ours["beacon"] != anew["beacon"]
    assert "Ash +1" in text(tmp_path / "theirs/hunt/gm/gm.pdf") and "Birch +5" in text(tmp_path / "ours/hunt/gm/gm.pdf")


def test_one_bad_scenario_is_named_and_costs_no_other(foxhunt, pack, write, tmp_path):
    foxhunt("build", pack)
    before = contents(tmp_path / "output")
    write(SCENARIOS["hunt.yaml"] | {"zone": "Atlantis"}, "two/hunt.yaml")
    result = foxhunt("build", pack)
    assert (result.exit_code, "hunt.yaml, line 3" in result.stderr, "Fight" in result.stdout) == (2, True, True)
    assert contents(tmp_path / "output") == before


def test_zips_from_windows_and_macos_open(foxhunt, pack, tmp_path):
    files = contents(pack)
    mac = {f"Two Step/{name}": data for name, data in files.items()} | {
        "__MACOSX/Two Step/._pack.yaml": b"\0",
        "__MACOSX/pack.yaml": b"\0",
    }
    windows = {"Two\\" + name.replace("/", "\\"): data for name, data in files.items()}
    assert [foxhunt("check", zipped(tmp_path / "a.zip", members)).exit_code for members in (mac, windows)] == [0, 0]


@pytest.mark.parametrize("key", ["theme", "font", "next", "picture", "scenario", "link"])
@pytest.mark.parametrize("absolute", [False, True])
def test_a_pack_reads_nothing_outside_itself(foxhunt, pack, write, tmp_path, key, absolute):
    outside = write("sizes: {body: 9}", "outside.ttf")
    name = str(outside) if absolute else "../outside.ttf"
    if key == "link":
        (pack / "inside.yaml").symlink_to(name)
    settings = {"picture": {"terrain": {"picture": name}}, "link": {"theme": "inside.yaml"}, "scenario": {}}.get(
        key, {key: name}
    )
    write(TRIANGULATE | settings, "two/hunt.yaml")
    write(PACK | {"scenarios": [name if key == "scenario" else "hunt.yaml"]}, "two/pack.yaml")
    for source in (pack, zipped(tmp_path / "a.zip", {n: d for n, d in contents(pack).items() if n != "inside.yaml"})):
        result = foxhunt("check", source)
        assert result.exit_code == 2
        assert re.search("outside the pack|not one of the pack|no theme", result.stderr)


@pytest.mark.parametrize(
    ("extra", "wanted"),
    [
        ({"../escape.yaml": b""}, "outside the pack"),
        ({"Map.png": b"one", "map.png": b"another"}, "same name"),
        ({"pack.yaml": "title: T\nscenarios: [hunt.yaml]\nblurb: Find pod # 7 first"}, "double quotes"),
        ({"/rooted.yaml": b""}, "outside the pack"),
        ({f"{n}.txt": b"" for n in range(limits.PACK_FILES)}, "limit"),
        ({f"{n}{'x' * 5000}": b"" for n in range(500)}, "limit"),
        ({"hunt.yaml": b"#" * (limits.YAML_BYTES + 1)}, "limit"),
        ({"pack.yaml": yaml.safe_dump(PACK | {"format": 2, "novelty": 1})}, "upgrade Foxhunt"),
        (
            {"pack.yaml": yaml.safe_dump(PACK | {"scenarios": ["...yaml"]}), "...yaml": "encounter: triangulate"},
            "output folder",
        ),
    ],
)
def test_unsound_zips_are_refused(foxhunt, pack, tmp_path, extra, wanted):
    result = foxhunt("check", zipped(tmp_path / "a.zip", contents(pack) | extra))
    assert (result.exit_code, wanted in result.stderr) == (2, True)


def test_a_zip_that_would_unpack_without_limit_is_refused(foxhunt, pack, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PACK_BYTES", 100_000)
    assert "limit" in foxhunt("check", zipped(tmp_path / "a.zip", contents(pack) | {"zeros": bytes(200_000)})).stderr


def test_packing_needs_seeds_and_spares_other_files(foxhunt, pack, write):
    assert foxhunt("pack", pack, "-o", taken := write("photos", "photos.zip")).exit_code == 2
    assert taken.read_text() == "photos"
    write({"encounter": "triangulate"}, "two/hunt.yaml")
    assert "has no seed" in foxhunt("pack", pack, "-o", "two.zip").stderr


def test_the_cover_shows_the_packs_own_maps(foxhunt, pack, write, tmp_path):
    def cover():
        foxhunt("build", pack)
        return (
            pypdfium2.PdfDocument(tmp_path / "output/two-books/gm/gm-book.pdf")[0].render().to_numpy()[100:300].copy()
        )

    brightness = {}
    for setting in ("snow", "volcanic"):
        write(TRIANGULATE | {"terrain": {"style": "blank", "setting": setting}}, "two/maps/fight.yaml")
        brightness[setting] = cover().mean()
    assert brightness["volcanic"] < brightness["snow"] - 40


def test_a_passage_to_read_aloud_is_set_apart(build):
    path = build(TRIANGULATE | {"notes": "Plain.\n\n> Spoken\n> words.\n\n2 > 1"}) / "gm/gm.pdf"
    fonts = {word["text"]: word["fontname"] for word in words(path, 0)}
    assert ("Italic" in fonts["Spoken"], "Italic" in fonts["Plain."], text(path).count(">")) == (True, False, 1)


def test_a_passage_may_follow_its_cue_and_have_paragraphs():
    found = list(markup.paragraphs("Read:\n> One\n> more.\n>\n> Two.\nThen go on.\n>5 stays"))
    assert found == [("", "Read:"), (">", "One more."), (">", "Two."), ("", "Then go on. >5 stays")]
    assert list(markup.paragraphs("Roll\n> 5 to hit")) == [("", "Roll > 5 to hit")]


def test_an_old_copy_inside_a_zipped_pack_is_ignored(foxhunt, pack, tmp_path):
    assert foxhunt("check", zipped(tmp_path / "a.zip", contents(pack) | {"(old)/pack.yaml": b""})).exit_code == 0


def test_the_gms_book_has_each_story_and_names_each_variant(foxhunt, pack, write, tmp_path):
    write(TRIANGULATE | {"title": "Fight", "decoy": "yes", "story": "Twelve crates call."}, "two/maps/fight.yaml")
    foxhunt("build", pack)
    opening = texts(tmp_path / "output/two-books/gm/gm-book.pdf")[1]
    assert "To open Fight Twelve crates call." in opening and "Fight Decoy" in opening
