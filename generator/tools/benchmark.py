"""Time every command and feature as whole processes. Usage: benchmark.py [BASELINES_FOLDER CARTOPY_DATA_FOLDER]

The cases take turns, so that a busy moment falls on all alike. Prints Markdown, and fails if a target is missed.
"""

import math
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

ROUNDS = 7
SLOW_ROUNDS = 3
SLOW_SECONDS = 2.5
FOXHUNT = str(Path(sys.executable).with_name("foxhunt"))
HOMING_BASELINE = "baseline: one California map"
HEX_BASELINE = "baseline: one 30×20 hex map"
CALIFORNIA = "`build california`"
STYLES = ("city", "forest", "canyon", "industrial", "harbour", "ruins", "outpost", "station")
BATTLE_MAPS = [f"style: {style}" for style in STYLES]
HUNT = "encounter: homing\nseed: bench\nzone: "
SITREP = "encounter: triangulate\nseed: bench\n"
WORDS = "The quick brown fox jumps over the lazy dog. " * 10
ZONES = {
    "20 km circle": "{around: Bergen, radius: 10 km}",
    "Chile": "Chile",
    "Canada": "Canada",
    "Russia": "Russia",
    "North America": "North America",
    "Asia": "Asia",
    "invented": "{invent: bench}",
    "North Sea": "North Sea",
    "Sahara": "Sahara",
    "Chicago": "Chicago",
    "90,000-vertex GeoJSON": "{file: wiggly.geojson}",
}
SCENARIOS = {
    **{f"zone: {name}": HUNT + zone for name, zone in ZONES.items()},
    "Homing, 6-megapixel picture": HUNT + "{picture: picture.jpg, width: 500 km}",
    "Homing, 500,000-vertex GeoJSON": HUNT + "{file: detailed.geojson}",
    "Homing, 10 times the dots": HUNT + "California\nspacing: 7.9 km",
    "Homing, A1 poster": HUNT + "California\nposter: A1",
    "Homing, rival, events and jobs": HUNT + "California\nrival: yes\nevents: yes\njobs: yes",
    "Homing, 12 key maps": HUNT + "California\nbeacon: {moves: 50 km, every: 1}",
    "Homing, solo": HUNT + "California\nsolo: yes",
    "Homing, 45,000-character story": HUNT + "California\nstory: |\n" + f"  {WORDS}\n\n" * 100,
    **{f"style: {style}": f"{SITREP}terrain: {style}" for style in STYLES},
    "Triangulate, ink-saver": SITREP + "terrain: forest\ntheme: ink-saver",
    "Triangulate, 6-megapixel picture": SITREP + "terrain: {picture: picture.jpg}",
    "Triangulate 10×10": SITREP + "map: {columns: 10, rows: 10}",
    "Triangulate 30×30": SITREP + "map: {columns: 30, rows: 30}\nterrain: canyon",
    "Triangulate 60×60": SITREP + "map: {columns: 60, rows: 60}\nterrain: canyon",
    "Decoy 60×60, solo": SITREP + "map: {columns: 60, rows: 60}\ndecoy: yes\nsolo: yes",
}
REFUSED = {
    "refusal: deep nesting": HUNT + "[" * 400_000,
    "refusal: alias bomb": HUNT + "&a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)),
    "refusal: 2,600,000 vertices": HUNT + "{file: huge.geojson}",
    "refusal: no room for the beacon": HUNT + "Canada\nbeacon: {away_from_towns: 4000}",
    "refusal: 12 markers on 10×10": SITREP + "map: {columns: 10, rows: 10}\ndecoy: {markers: 12}",
}
COMMANDS = (
    "--help",
    "reading --distance 200 --total 12",
    "examples",
    "places Springfield",
    "schema",
    "new homing scratch.yaml",
    "check california",
    "build california",
    "build blind-drop",
    "build false-echoes",
    "build three-witnesses",
    "build california --png",
    "build california --vtt",
    "build blind-drop --vtt",
    "check blind-drop",
    "build california --deals 100",
    "build long-winter",
    "pack long-winter -o pack.zip",
    "build pack.zip",
    "playtest california",
    "playtest wandering-crown",
    "playtest two-maydays",
    "playtest blind-drop",
)


class Run(NamedTuple):
    seconds: float
    peak_mb: float  # of the largest process; NaN on Windows, which has no wait4


class Target(NamedTuple):
    what: str
    figure: float
    bound: float
    is_a_least: bool = False

    @property
    def missed(self) -> bool:
        return self.figure < self.bound if self.is_a_least else self.figure > self.bound


def write_wiggly_zone(path: Path, corners: int) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.write('{"type": "Polygon", "coordinates": [[')
        for corner in range(corners):
            angle = math.tau * corner / corners
            wiggle = math.sin(90 * angle) / 9
            file.write(f"[{10 + (4 + wiggle) * math.cos(angle):.5f}, {48 + 3 * math.sin(angle):.5f}], ")
        file.write("[14, 48]]]}")


def cases(folder: Path) -> dict[str, list[str]]:
    write_wiggly_zone(folder / "wiggly.geojson", 90_000)
    write_wiggly_zone(folder / "detailed.geojson", 500_000)
    with (folder / "huge.geojson").open("w", encoding="utf-8") as huge:
        huge.writelines("[1,2]," * 1000 for _ in range(2600))
    # Made elsewhere, because a child's peak memory starts from its parent's.
    paint = "from PIL import Image; Image.effect_mandelbrot((3000, 2000), (-2, -1, 1, 1), 50).save('picture.jpg')"
    subprocess.run([sys.executable, "-c", paint], cwd=folder, check=True)
    found = {f"`{command}`": [FOXHUNT, *command.split()] for command in COMMANDS}
    for number, (name, text) in enumerate((SCENARIOS | REFUSED).items()):
        (folder / f"{number}.yaml").write_text(text, encoding="utf-8")
        found[name] = [FOXHUNT, "build", f"{number}.yaml"]
    found["playtest, 60×60"] = [FOXHUNT, "playtest", found["Triangulate 60×60"][-1]]
    for call in ("deal(load('california'))", "build('california')"):
        found[f"Python: `{call}`"] = [sys.executable, "-c", f"from foxhunt.api import *; {call}"]
    if len(sys.argv) == 3:
        baselines, data = (Path(argument).resolve() for argument in sys.argv[1:])
        found[HOMING_BASELINE] = [sys.executable, str(baselines / "california.py"), str(data), "baseline.pdf"]
        found[HEX_BASELINE] = [sys.executable, str(baselines / "hexes.py"), "baseline.pdf"]
    return found


def measure(command: list[str], folder: Path, status: int) -> Run:
    """One run into an empty folder, so that the deal is made and not kept."""
    shutil.rmtree(folder / "output", ignore_errors=True)
    (folder / "scratch.yaml").unlink(missing_ok=True)
    began, peak = time.perf_counter(), math.nan
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    if sys.platform != "win32":
        _, outcome, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(outcome)
        peak = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    if process.wait() != status:
        sys.exit(f"{' '.join(command)} ended with status {process.returncode}")
    return Run(time.perf_counter() - began, peak)


def pdf_sizes(command: list[str], folder: Path) -> list[float]:
    """The MB of each PDF that a command writes."""
    measure(command, folder, 0)
    return [path.stat().st_size / 1e6 for path in folder.glob("output/*/*/*.pdf")]


def targets(seconds: dict[str, float], peak: dict[str, float], sizes: dict[str, list[float]]) -> list[Target]:
    many = "`build california --deals 100`"
    found = []
    if HOMING_BASELINE in seconds:
        slowest_style = max(seconds[case] for case in BATTLE_MAPS)
        found += [
            Target("Homing: times faster than its baseline", seconds[HOMING_BASELINE] / seconds[CALIFORNIA], 4, True),
            Target("Slowest style: times faster than its baseline", seconds[HEX_BASELINE] / slowest_style, 2, True),
        ]
    slowest_zone = max(seconds[f"zone: {name}"] for name in ZONES)
    for sizes_edited, bound in ((("California", "30×20"), 0.3), (("Asia", "60×60"), 1.0)):
        starts = tuple(f"editor, {size}" for size in sizes_edited)
        slowest = max(figure for case, figure in seconds.items() if case.startswith(starts))
        found.append(Target(f"Editor, {' and '.join(sizes_edited)}: seconds to show a change", slowest, bound))
    return [
        *found,
        Target("California: peak MB", peak[CALIFORNIA], 150),
        Target("California: MB of PDFs", sum(sizes[CALIFORNIA]), 2),
        Target("Any style: peak MB", max(peak[case] for case in BATTLE_MAPS), 150),
        Target("Any style: MB of the largest PDF", max(max(sizes[case]) for case in BATTLE_MAPS), 3),
        Target("Slowest zone: times California", slowest_zone / seconds[CALIFORNIA], 3),
        Target("60×60: times 30×30", seconds["Triangulate 60×60"] / seconds["Triangulate 30×30"], 4),
        Target("100 deals: times one", seconds[many] / seconds[CALIFORNIA], 30),
        Target("100 deals: peak MB of any process", peak[many], 300),
        Target("Slowest playtest: seconds", max(seconds[name] for name in seconds if "playtest" in name), 10),
        Target("Slowest refusal: seconds", max(seconds[name] for name in REFUSED), 2),
        Target("Largest refusal: peak MB", max(peak[name] for name in REFUSED), 300),
    ]


def take_turns(commands: dict[str, list[str]], folder: Path) -> dict[str, list[Run]]:
    runs: dict[str, list[Run]] = {case: [] for case in commands}
    for number in range(ROUNDS):
        for case, command in commands.items():
            is_slow = bool(runs[case]) and runs[case][0].seconds > SLOW_SECONDS and "baseline" not in case
            if number < SLOW_ROUNDS or not is_slow:
                runs[case].append(measure(command, folder, 2 if case in REFUSED else 0))
    return runs


def editor_seconds(folder: Path) -> dict[str, float]:
    command = [sys.executable, str(Path(__file__).with_name("editor_speed.py")), str(folder)]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    return {case: float(seconds) for case, seconds in (line.split("\t") for line in lines)}


def main() -> int:
    # An installed package has its bytecode compiled; an editable one may not.
    subprocess.run([sys.executable, "-m", "compileall", "-q", str(Path(__file__).parents[1])], check=True)
    with TemporaryDirectory() as name:
        folder = Path(name)
        commands = cases(folder)
        runs = take_turns(commands, folder)
        sizes = {case: pdf_sizes(commands[case], folder) for case in (CALIFORNIA, *BATTLE_MAPS)}
        in_editor = editor_seconds(folder)
    seconds = {case: median(run.seconds for run in found) for case, found in runs.items()} | in_editor
    peak = {case: max(run.peak_mb for run in found) for case, found in runs.items()}
    checks = targets(seconds, peak, sizes)
    print("| target | measured | bound |\n|---|--:|--:|")
    for what, figure, bound, is_a_least in checks:
        decimals = 0 if figure > 50 else 1 if figure > 1 else 2
        print(f"| {what} | {figure:.{decimals}f} | at {'least' if is_a_least else 'most'} {bound} |")
    print("\n| case | seconds | peak MB |\n|---|--:|--:|")
    for case, figure in seconds.items():
        print(f"| {case} | {figure:.2f} | {f'{peak[case]:.0f}' if case in peak else ''} |")
    return any(check.missed for check in checks)


if __name__ == "__main__":
    sys.exit(main())
