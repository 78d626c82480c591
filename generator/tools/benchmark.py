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

from benchmark_cases import BATTLE_MAPS, CALIFORNIA, HEX_BASELINE, HOMING_BASELINE, REFUSED, ZONES, cases

ROUNDS = 7
SLOW_ROUNDS = 3
SLOW_SECONDS = 2.5
MISTAKE_STATUS = 2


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

    @property
    def row(self) -> str:
        figure = f"{self.figure:#.2g}" if self.figure < 10 else f"{self.figure:.0f}"
        return f"| {self.what} | {figure} | at {'least' if self.is_a_least else 'most'} {self.bound} |"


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
            Target(
                "Homing: times faster than its baseline",
                seconds[HOMING_BASELINE] / seconds[CALIFORNIA],
                4,
                is_a_least=True,
            ),
            Target(
                "Slowest style: times faster than its baseline",
                seconds[HEX_BASELINE] / slowest_style,
                2,
                is_a_least=True,
            ),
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
                runs[case].append(measure(command, folder, MISTAKE_STATUS if case in REFUSED else 0))
    return runs


def editor_seconds(folder: Path) -> dict[str, float]:
    command = [sys.executable, str(Path(__file__).with_name("editor_speed.py")), str(folder)]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    return {case: float(seconds) for case, seconds in (line.split("\t") for line in lines)}


def main() -> int:
    baselines = [Path(argument).resolve() for argument in sys.argv[1:]]
    if len(baselines) not in (0, 2):
        sys.exit(__doc__)
    # An installed package has its bytecode compiled; an editable one may not.
    subprocess.run([sys.executable, "-m", "compileall", "-q", str(Path(__file__).parents[1])], check=True)
    with TemporaryDirectory() as name:
        folder = Path(name)
        commands = cases(folder, baselines)
        runs = take_turns(commands, folder)
        sizes = {case: pdf_sizes(commands[case], folder) for case in (CALIFORNIA, *BATTLE_MAPS)}
        in_editor = editor_seconds(folder)
    seconds = {case: median(run.seconds for run in found) for case, found in runs.items()} | in_editor
    peak = {case: max(run.peak_mb for run in found) for case, found in runs.items()}
    checks = targets(seconds, peak, sizes)
    print("| target | measured | bound |\n|---|--:|--:|")
    for check in checks:
        print(check.row)
    print("\n| case | seconds | peak MB |\n|---|--:|--:|")
    for case, figure in seconds.items():
        memory = f"{peak[case]:.0f}" if case in peak else ""
        print(f"| {case} | {figure:.2f} | {memory} |")
    return any(check.missed for check in checks)


if __name__ == "__main__":
    sys.exit(main())
