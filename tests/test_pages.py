import numpy as np
import pypdfium2
import pytest

from foxhunt import api, bundled
from foxhunt.draw.sizes import PAPERS, Rect
from foxhunt.errors import InputError
from foxhunt.files import Folder
from foxhunt.load import themes
from foxhunt.typeset import flow
from foxhunt.typeset.fitting import fitted
from foxhunt.typeset.page import Page
from foxhunt.typeset.stationery import Stationery
from reading import HOMING, TRIANGULATE, all_faults, picture, text, texts, words

BOTH = pytest.mark.parametrize("scenario", [HOMING, TRIANGULATE], ids=["homing", "triangulate"])


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("theme", ["default", "ink-saver", "large-print"])
@pytest.mark.parametrize("name", bundled.examples())
def test_every_example_in_every_theme(tmp_path, name, theme, paper):
    api.build(name, tmp_path, theme=theme, paper=paper)
    assert all_faults(next(tmp_path.glob("*-books"), tmp_path)) == []


@BOTH
@pytest.mark.parametrize(
    ("paper", "theme"),
    [("a5", "default"), ("a5", "large-print"), ("legal", "default"), ("tabloid", "default"), ("a0", "default")],
)
def test_other_papers(build, scenario, paper, theme):
    folder = build(
        scenario | {"party": ["One"], "solo": paper == "a5", **({"tables": 1} if scenario is HOMING else {})},
        paper=paper,
        theme=theme,
    )
    assert all_faults(folder) == []
    for path in folder.rglob("*.pdf"):
        sizes = {tuple(sorted(round(side) for side in page.get_size())) for page in pypdfium2.PdfDocument(path)}
        assert path.stem == "print-shop" or sizes == {tuple(map(round, PAPERS[paper]))}


@BOTH
def test_the_ink_saver_uses_black_and_white_alone(build, scenario):
    for path in build(scenario, theme="ink-saver").rglob("*.pdf"):
        for page in pypdfium2.PdfDocument(path):
            image = np.asarray(page.render(no_smoothtext=True, no_smoothpath=True).to_pil().convert("RGB"))
            assert (image[..., 0] == image[..., 2]).all()
            assert np.isin(image, (0, 255)).mean() > 0.85 and picture(page)[0].mean() > 200


@BOTH
def test_long_text_flows_on_and_loses_nothing(build, scenario):
    story = "\n\n".join(" ".join(f"w{paragraph}x{word}" for word in range(150)) for paragraph in range(20))
    party = [
        {"name": f"{'Bartholomew ' * 8}{number}", "skill": number % 6, "sensors": 5 + number % 3}
        for number in range(12)
    ]
    folder = build(
        scenario | {"title": "Wide Words " * 10, "story": f"{story}\n\n{'W' * 300}", "notes": story, "party": party}
    )
    assert all_faults(folder) == []
    for path in ("players/briefing.pdf", "gm/gm.pdf"):
        assert [word for word in text(folder / path).split() if word.startswith("w") and "x" in word] == story.split()


def test_prose_and_tables_are_at_least_eight_points(example):
    for name, pages in (("california", (0, 2)), ("blind-drop", (0,))):
        for path, number in [("players/briefing.pdf", 0), *(("gm/gm.pdf", page) for page in pages)]:
            assert min(word["size"] for word in words(example(name)[0] / path, number) if word["y"] < 760) > 7.99


def test_story_markup_and_text_that_only_looks_like_it(build):
    story = "One **strong** and *leaning* word.\n\n- first\n- second\n\n"
    story += "<Randall> & Co, 2 * 3 * 4, snake_case_name, {turns} #1 <b>x</b>"
    path = build(TRIANGULATE | {"story": story, "party": ["**Star** {who}"]}) / "players/briefing.pdf"
    fonts = {word["text"]: word["fontname"] for word in words(path, 0)}
    assert ("SemiBold" in fonts["strong"], "Italic" in fonts["leaning"], "Regular" in fonts["One"]) == (True,) * 3
    assert "• first • second <Randall> & Co, 2 * 3 * 4, snake_case_name, {turns} #1 <b>x</b>" in texts(path)[0]
    assert "**Star** {who}" in texts(path)[0]


def test_latin_greek_and_cyrillic_print(build):
    title = "Łódź Ḩayfā Việt Ελλάδα Київ ★"
    folder = build(TRIANGULATE | {"title": title})
    assert title in text(folder / "players/map.pdf")
    assert all_faults(folder) == []


@pytest.mark.parametrize(("character", "code"), [("م", "U+0645"), ("क", "U+0915"), ("\U0010fffd", "U+10FFFD")])
def test_text_that_cannot_be_set_is_an_error(build, character, code):
    with pytest.raises(InputError) as caught:
        build(f"encounter: triangulate\nseed: 1\nstory: A {character}\n")
    assert code in str(caught.value) and "line 3" in str(caught.value)


@pytest.mark.parametrize("name", ["Mt Kilimanjaro, seen from the north", "W" * 40])
def test_a_name_that_is_cut_short_fills_its_box(tmp_path, name):
    page = Page(themes.theme("default", Folder(tmp_path)))
    fitted(page, name, Rect(0, 0, 40, 8), 10)
    (shown,) = page.texts
    assert name.startswith(shown.text.removesuffix("…"))
    assert 30 < page.theme.width(shown.text, "regular", shown.size) <= 40


def test_a_heading_moves_to_the_next_page_with_its_panel(tmp_path):
    sheet = Stationery(themes.theme("default", Folder(tmp_path)), "letter", "Title").flow("Name")
    sheet.add(flow.gap(1), flow.figure(sheet.left_over - 40, lambda page, box: None))
    sheet.add(flow.together(flow.stack(flow.heading("Opening"), flow.panel(flow.para("Words " * 60)))))
    assert [any(shown.text == "Opening" for shown in page.texts) for page in sheet.pages] == [False, True]
