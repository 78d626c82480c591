"""Time the editor in Chromium, from an input to the picture that shows it. benchmark.py runs this."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

CHANGES = 7
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
SMALL = {"California": "homing\nzone: California", "30×20 forest": "triangulate\nterrain: forest"}
LARGE = {"Asia": "homing\nzone: Asia", "60×60 forest": "triangulate\nterrain: forest\nmap: {columns: 60, rows: 60}"}
# Starts the clock at the next such event, and stops it at the first frame after the element is added.
STOPWATCH = """([event, selector]) => { window.lap = new Promise((resolve) => addEventListener(event, () => {
  const began = performance.now();
  setTimeout(() => resolve(Infinity), 10000);
  const before = document.querySelector(selector);
  const look = () => {
    const now = document.querySelector(selector);
    if (now && now !== before) resolve((performance.now() - began) / 1000);
    else requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
}, { capture: true, once: true })); }"""
PICTURE = ".sheet img[src]"


@contextmanager
def chromium_page() -> Iterator[Page]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=next(filter(None, map(shutil.which, BROWSERS)), None))
        yield browser.new_page(viewport={"width": 1366, "height": 768})


@contextmanager
def opened(page: Page, file: Path) -> Iterator[None]:
    command = [sys.executable, "-m", "foxhunt", "edit", str(file), "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            page.goto(next(line for line in server.stdout if line.startswith("http")))
            page.wait_for_selector(PICTURE)
            yield
        finally:
            server.kill()


def typing(page: Page, number: int) -> float:
    page.evaluate(STOPWATCH, ["input", PICTURE])
    page.fill("#field-title", f"Title {number}")
    return float(page.evaluate("lap"))


def pointing(page: Page, number: int, event: str, shown: str) -> float:
    box = page.locator("#layer").bounding_box()
    assert box
    page.evaluate(STOPWATCH, [event, shown])
    page.mouse.click(box["x"] + box["width"] * (0.25 + number / 20), box["y"] + box["height"] / 2)
    seconds = float(page.evaluate("lap"))
    page.wait_for_selector(".sent", state="detached")
    return seconds


def timed(folder: Path) -> dict[str, float]:
    """Median seconds, by case."""
    found = {}
    with chromium_page() as page:
        for name, text in (SMALL | LARGE).items():
            file = folder / "edited.yaml"
            file.write_text(f"seed: bench\nencounter: {text}\n", encoding="utf-8")
            with opened(page, file):
                found[f"editor, {name}: typing"] = median(typing(page, number) for number in range(CHANGES))
                is_hunt = "homing" in text
                page.click("#tool-Start" if is_hunt else "#tool-Terrain")
                event = "pointerdown" if is_hunt else "pointerup"
                laps = [pointing(page, number, event, PICTURE) for number in range(CHANGES)]
                found[f"editor, {name}: {'a click' if is_hunt else 'a stroke'}"] = median(laps)
                if not is_hunt:
                    laps = [pointing(page, number + CHANGES, "pointerdown", ".stroke polygon") for number in range(3)]
                    found[f"editor, {name}: brush feedback"] = median(laps)
    return found


if __name__ == "__main__":
    for case, seconds in timed(Path(sys.argv[1])).items():
        print(f"{case}\t{seconds:.3f}")
