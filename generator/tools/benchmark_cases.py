"""What the benchmark times."""

import math
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

FOXHUNT = str(Path(sys.executable).with_name("foxhunt"))
HOMING_BASELINE = "baseline: one California map"
HEX_BASELINE = "baseline: one 30×20 hex map"
CALIFORNIA = "`build california`"
SITREP = "encounter: triangulate\nseed: bench\n"
# Not imported, because a child's peak memory starts from its parent's. A test holds this to the real list.
STYLES = ("city", "forest", "canyon", "industrial", "harbour", "ruins", "outpost", "station")
BATTLE_MAPS = {f"style: {style}": f"{SITREP}terrain: {style}" for style in STYLES}
HUNT = "encounter: homing\nseed: bench\nzone: "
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
    **BATTLE_MAPS,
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
    "build blind-drop --png",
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


def write_wiggly_zone(path: Path, corners: int) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.write('{"type": "Polygon", "coordinates": [[')
        for corner in range(corners):
            angle = math.tau * corner / corners
            wiggle = math.sin(90 * angle) / 9
            file.write(f"[{10 + (4 + wiggle) * math.cos(angle):.5f}, {48 + 3 * math.sin(angle):.5f}], ")
        file.write("[14, 48]]]}")


def cases(folder: Path, baselines: Sequence[Path]) -> dict[str, list[str]]:
    """Each case's command, with its files written into the folder. `baselines` is their two folders, or empty."""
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
    if shutil.which("taskset"):  # what a system that does not fork would see
        for case in (CALIFORNIA, "style: canyon"):
            found[f"{case}, on one core"] = ["taskset", "--cpu-list", "0", *found[case]]
    found["playtest, 60×60"] = [FOXHUNT, "playtest", found["Triangulate 60×60"][-1]]
    for call in ("deal(load('california'))", "build('california')", "build('blind-drop')"):
        found[f"Python: `{call}`"] = [sys.executable, "-c", f"from foxhunt.api import *; {call}"]
    if baselines:
        scripts, data = baselines
        found[HOMING_BASELINE] = [sys.executable, str(scripts / "california.py"), str(data), "baseline.pdf"]
        found[HEX_BASELINE] = [sys.executable, str(scripts / "hexes.py"), "baseline.pdf"]
    return found
