"""The editor in a real Chromium, from a click to the saved YAML and the PDF."""

import shutil
import subprocess
import sys
import zipfile

import pypdfium2
import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from foxhunt import api

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
HUNT = "# Friday\nencounter: homing\nseed: hush-hush   # secret\nzone: Iowa\n"
SITREP = "encounter: triangulate\nseed: hush-hush\nmap: {grid: square, columns: 20, rows: 20}\nterrain: blank\n"
PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="module")
def browser():
    """With no Chromium on the PATH this needs Playwright's own, and fails without it."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=next(filter(None, map(shutil.which, BROWSERS)), None))


class Editor:
    def __init__(self, page, path):
        self.page, self.path = page, path
        command = [sys.executable, "-m", "foxhunt", "edit", str(path), "--no-browser"]
        self.server = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.address = next(line for line in self.server.stdout if line.startswith("http")).strip()
        page.goto(self.address)
        page.wait_for_selector("#layer" if path.is_file() else ".card")

    def saved(self):
        expect(self.page.locator("#saved")).to_contain_text("Saved in")
        return yaml.load(self.path.read_bytes(), yaml.BaseLoader)

    def spot(self, across, down):
        box = self.page.locator("#layer").bounding_box()
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def click(self, tool, across, down):
        self.page.click(f'[id="tool-{tool}"]')
        self.page.mouse.click(*self.spot(across, down))

    def drag(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=2)
        self.page.mouse.up()

    def middle(self, selector):
        # Found and measured in one step, since the handles are made afresh at every redraw.
        measured = "selector => document.querySelector(selector)?.getBoundingClientRect().toJSON()"
        box = self.page.wait_for_function(measured, arg=selector).json_value()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def bring(self, selector, path):
        with self.page.expect_file_chooser() as chooser:
            self.page.click(selector)
        chooser.value.set_files(path)

    def downloaded(self, selector):
        with self.page.expect_download() as download:
            self.page.click(selector)
        return download.value.path()

    def deal(self):
        self.saved()
        return api.deal(api.load(self.path), output=self.path.parent / "output")


@pytest.fixture
def edit(browser, write, tmp_path):
    """Opens a scenario, or with no text an empty folder. A script error or a request elsewhere fails the test."""
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    page.set_default_timeout(PATIENCE_MS)
    errors, requests, editors = [], [], []
    page.on("pageerror", errors.append)
    page.on("request", lambda request: requests.append(request.url))

    def opened(text=None):
        (tmp_path / "games").mkdir()
        editors.append(Editor(page, write(text, "games/game.yaml") if text else tmp_path / "games"))
        return editors[0]

    yield opened
    page.close()
    editors[0].server.kill()
    editors[0].server.communicate()
    assert (errors, [url for url in requests if not url.startswith(editors[0].address)]) == ([], [])


def test_from_the_gallery_to_a_printed_page(edit):
    editor = edit()
    page = editor.page
    page.click(".card:has-text('Homing In')")
    editor.path /= "california.yaml"
    title = "<img src=x onerror=alert(1)> & co"
    page.fill("#field-title", title)
    expect(page.locator("#title")).to_have_text(title)
    page.fill("#zone-search", "tasm")
    page.click(".offers li:has-text('Tasmania')")
    editor.saved()
    editor.click("Start", 0.5, 0.55)
    saved = editor.saved()
    assert (saved["title"], saved["zone"], "°S" in saved["start"]) == (title, "Tasmania, Australia", True)
    page.click("#print")
    text = pypdfium2.PdfDocument(editor.downloaded("[aria-label='Download Map']"))[0].get_textpage().get_text_range()
    assert title in text and "Hobart" in text
    page.click("text=Make the pictures")
    assert Image.open(editor.downloaded("a:text-is('map.png')")).width > 1000


def test_a_mistake_shows_at_its_field_and_undo_mends_it(edit):
    editor = edit(HUNT)
    page = editor.page
    page.wait_for_selector(".sheet img[src]")
    page.locator("#field-turns").press_sequentially("99")
    expect(page.locator("[data-path=field-turns] .problem")).to_contain_text("above the limit of 60")
    assert (editor.saved()["turns"], page.locator(".sheet img[src]").count()) == ("99", 1)
    while "turns" in editor.saved():
        page.click("#undo")
    assert editor.path.read_text() == HUNT
    page.keyboard.press("Control+Shift+Z")
    assert "turns" in editor.saved()


def test_secrets_stay_hidden_until_asked_for_and_can_be_dealt_again(edit):
    editor = edit(HUNT + "notes: The butler\nbeacon: Ames\n")
    page = editor.page
    page.click("#section-key")
    expect(page.locator("#table")).to_contain_text("gives the game away")
    page.click("#section-map")
    page.click("#show-yaml")
    shown = page.evaluate("[...document.querySelectorAll('#form :is(input, textarea)')].map(it => it.value).join()")
    assert not any(secret in shown + page.inner_text("body") for secret in ("hush", "butler", "Ames"))
    expect(page.locator("#yaml-text")).to_be_hidden()
    expect(page.locator(".pin.beacon")).to_have_count(0)
    page.click("#reveal")
    page.wait_for_selector(".pin.beacon")
    before = editor.deal()["beacon"]
    editor.drag(editor.middle(".pin.beacon circle"), editor.spot(0.7, 0.5))
    assert editor.deal()["beacon"]["lon"] > before["lon"] + 0.5
    page.click("#deal")
    assert (editor.saved()["beacon"], "hush" in editor.path.read_text()) == ("random", False)


def test_yaml_outside_edits_and_a_killed_server(edit):
    editor = edit(HUNT)
    page = editor.page
    page.click("#show-yaml")
    page.click("#yaml-reveal")
    page.fill("#yaml-text", HUNT + "title: [")
    expect(page.locator("#problems")).to_contain_text("Line")
    editor.path.write_text(HUNT + "title: From outside\n")
    expect(page.locator("#title")).to_have_text("From outside")
    expect(page.locator("#yaml-text")).to_have_value(HUNT + "title: From outside\n")
    page.click("#show-form")
    page.fill("#field-story", "Last words")
    editor.saved()
    editor.server.kill()
    expect(page.locator("#stopped")).to_be_visible()
    assert editor.path.read_text() == HUNT + "title: From outside\nstory: Last words\n"


def test_pointing_at_a_chart(edit):
    editor = edit(HUNT)
    page = editor.page
    editor.click("Station", 0.4, 0.4)
    editor.saved()
    editor.click("Place", 0.5, 0.5)
    page.fill("dialog [name=name]", "Camp")
    page.keyboard.press("Enter")
    editor.saved()
    editor.click("Reading", 0.6, 0.5)
    page.fill("dialog [name=band]", "90-120")
    page.keyboard.press("Enter")
    saved = editor.saved()
    assert (saved["places"][0]["name"], saved["readings"][0]["band"], "stations" in saved) == ("Camp", "90-120", True)
    page.click("[id='tool-Draw zone']")
    with page.expect_response(lambda response: "wider=1" in response.url):
        page.click("text=See further")
    for corner in ((0.2, 0.25), (0.8, 0.25), (0.8, 0.7), (0.2, 0.7), (0.2, 0.25)):
        page.mouse.click(*editor.spot(*corner))
    assert len(editor.saved()["zone"]["polygon"]) == 4
    dots = editor.deal()["dots"]
    assert dots[0]["lon"] < -96.6 and dots[-1]["lon"] > -90.1  # beyond Iowa on both sides


def test_pinning_a_picture(edit, tmp_path):
    editor = edit(HUNT)
    page = editor.page
    Image.new("RGB", (400, 300), "tan").save(tmp_path / "My valley.png")
    editor.bring("#bring-file", tmp_path / "My valley.png")
    page.click("[id='tool-Pin picture']")
    for across, place in ((0.3, "46N 7E"), (0.7, "46N 7.5E")):
        page.mouse.click(*editor.spot(across, 0.5))
        page.fill("#pin-place", place)
        page.click("dialog .primary")
    expect(page.locator("#tool-Move")).to_have_attribute("aria-pressed", "true")
    assert editor.saved()["zone"]["picture"] == "My-valley.png"
    assert editor.deal()["beacon"]["lat"] == pytest.approx(46, abs=0.5)


def test_painting_by_pointer_and_by_keyboard(edit):
    editor = edit(SITREP)
    page = editor.page
    page.click("#tool-Terrain")
    page.select_option("#brush-kind", "water")
    editor.drag(editor.spot(0.3, 0.3), editor.spot(0.6, 0.3))
    water = [index for index, space in enumerate(editor.deal()["spaces"]) if space["terrain"] == "water"]
    assert len(water) > 4 and water == list(range(water[0], water[-1] + 1))
    editor.click("Erase", 0.45, 0.3)
    assert sum(space["terrain"] == "water" for space in editor.deal()["spaces"]) == len(water) - 1
    page.press("#tool-Levels", "Enter")
    for key in ("ArrowDown", "Space", "ArrowRight", "ArrowRight", "Space"):
        page.press("#table", key)
    assert sum(space.get("level") == 1 for space in editor.deal()["spaces"]) == 3
    before = editor.deal()["zones"]["allied"]
    editor.click("Zones", 0.3, 0.5)
    assert len(editor.deal()["zones"]["allied"]) == len(before) + 1
    page.click("#looks")
    page.wait_for_selector(".looks img[src]")
    page.click(".card:has-text('Forest')")
    assert editor.saved()["terrain"]["style"] == "forest"


@pytest.mark.parametrize(("variant", "pin", "key"), [("decoy", "marker", "markers"), ("recon", "site", "sites")])
def test_dragging_markers_and_sites(edit, variant, pin, key):
    editor = edit(SITREP)
    editor.page.click(f"#field-{variant}")
    before = {it["space"] for it in editor.deal()[key]}
    x, y = editor.middle(f".pin.{pin}")
    editor.drag((x, y), (x - 20, y))
    assert len({it["space"] for it in editor.deal()[key]} - before) == 1
    editor.click("Objective", 0.5, 0.5)
    assert editor.deal()["objective"] == editor.saved()["objective"]


def test_fitting_the_grid_to_a_picture(edit, tmp_path):
    editor = edit(SITREP)
    Image.new("RGB", (1000, 1000), "tan").save(tmp_path / "map.png")
    editor.bring("#bring-file", tmp_path / "map.png")
    editor.page.click("[id='tool-Fit grid']")
    editor.drag(editor.spot(0.005, 0.005), editor.spot(0.105, 0.105))
    border = [float(pixels) for pixels in editor.saved()["terrain"]["picture"]["border"]]
    assert border == pytest.approx([100, 100, 0, 0], abs=4)


def test_a_playtest_can_be_stopped_and_its_advice_applied(edit):
    editor = edit(HUNT + "turns: 2\n")
    page = editor.page
    page.click("#playtest")
    page.wait_for_selector("progress[value]")
    page.click("button:text-is('Stop')")
    expect(page.locator("dialog.roomy")).to_contain_text("Stopped")
    page.keyboard.press("Escape")
    page.click("#playtest")
    page.click("text=Apply this advice")
    assert int(editor.saved()["turns"]) > 2
    expect(page.locator("img.report")).to_have_count(1)


def test_sharing_a_pack_and_opening_it(edit, write, tmp_path):
    editor = edit(HUNT)
    page = editor.page
    write(SITREP + "theme: red.yaml", "games/fight.yaml")
    write("colours: {ink: red}", "games/red.yaml")
    page.click("#share")
    page.check("[value='fight.yaml']")
    page.click("text=Make the pack")
    sent = shutil.copy(editor.downloaded("dialog a[download]"), tmp_path / "From Jo.zip")
    assert {"fight.yaml", "game.yaml", "red.yaml", "deals/game/answers.json"} < set(zipfile.ZipFile(sent).namelist())
    page.keyboard.press("Escape")
    page.click(".brand")
    editor.bring("#open-pack", sent)
    expect(page.locator("#saved")).to_have_text("Saved in From-Jo/fight.yaml")
    assert (tmp_path / "games/From-Jo/game.yaml").read_text() == HUNT


def test_a_change_that_failed_to_save_is_sent_again(edit):
    editor = edit(HUNT)
    page = editor.page
    page.route("**/call/change", lambda route: route.fulfill(status=503))
    page.fill("#field-story", "Worth keeping")
    expect(page.locator("#saved")).to_contain_text("Not saved")
    page.unroute("**/call/change")
    assert editor.saved()["story"] == "Worth keeping"


def test_typed_yaml_and_an_outside_edit_are_both_kept(edit):
    editor = edit(HUNT)
    page = editor.page
    page.click("#show-yaml")
    page.click("#yaml-reveal")
    expect(page.locator("#yaml-text")).to_have_value(HUNT)

    def outside_edit_first(route):
        editor.path.write_text(HUNT + "title: Theirs\n")
        route.continue_()

    page.route("**/call/change", outside_edit_first, times=1)
    page.fill("#yaml-text", HUNT + "title: Mine\n")
    page.click("#yaml-copy")
    expect(page.locator("#yaml-clash")).to_be_hidden()
    titles = {yaml.safe_load(path.read_text())["title"] for path in editor.path.parent.glob("*.yaml")}
    assert titles == {"Mine", "Theirs"}
