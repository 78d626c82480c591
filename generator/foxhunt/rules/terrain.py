"""The kinds of terrain, and what each does to a mech. This is the only list of them."""

from typing import Literal, NamedTuple

Cover = Literal["none", "soft", "hard"]
TOP_LEVEL = 3
GREATEST_HEIGHT = 9
CLIMB = 3  # what it costs to go up a cliff, or up each point of an obstacle's height
SLOW_GOING = 2
UNPAINTED = ""  # the look of ground that has rules and no art
WAYS = ("road", "trail")  # these climb a level without a ramp


class Ground(NamedTuple):
    """One space: how high its ground lies, and what stands on it."""

    kind: str
    cover: Cover = "none"
    height: int = 0
    difficult: bool = False
    dangerous: bool = False
    level: int = 0
    look: str | None = None  # how it is painted, if not as its kind
    label: str = ""

    @property
    def obstacle(self) -> bool:
        return self.cover == "hard"

    @property
    def clear(self) -> bool:
        """Whether a mech can stand here in safety."""
        return not (self.obstacle or self.dangerous)


BY_SYMBOL = {
    ".": Ground("open"),
    "=": Ground("road"),
    "-": Ground("trail"),
    "_": Ground("pavement"),
    "%": Ground("flagstones"),
    "Y": Ground("rails"),
    "|": Ground("door"),
    ",": Ground("field"),
    "L": Ground("pad"),
    "/": Ground("ramp"),
    "~": Ground("water", difficult=True),
    ":": Ground("rubble", difficult=True),
    "!": Ground("hazard", dangerous=True),
    "T": Ground("woods", "soft"),
    "P": Ground("pipes", "soft"),
    "C": Ground("crater", "soft", difficult=True),
    "X": Ground("crates", "hard", 1),
    "O": Ground("boulders", "hard", 1),
    "+": Ground("wall", "hard", 1),
    "K": Ground("container", "hard", 1),
    "V": Ground("vehicle", "hard", 1),
    "E": Ground("carrier", "hard", 1),
    "M": Ground("machine", "hard", 1),
    "U": Ground("ruin", "hard", 1),
    "I": Ground("pillar", "hard", 2),
    "F": Ground("monument", "hard", 2),
    "N": Ground("house", "hard", 2),
    "W": Ground("shed", "hard", 2),
    "(": Ground("hut", "hard", 2),
    "B": Ground("building", "hard", 2),
    "@": Ground("tank", "hard", 2),
    "Q": Ground("dome", "hard", 2),
    "S": Ground("ship", "hard", 2),
    "A": Ground("shuttle", "hard", 2),
    "Z": Ground("wreck", "hard", 2),
    "J": Ground("crane", "hard", 3),
    "G": Ground("lighthouse", "hard", 3),
    "D": Ground("dish", "hard", 3),
    "R": Ground("reactor", "hard", 3),
    "&": Ground("bulkhead", "hard", 3),
    "H": Ground("tower", "hard", 3),
    "^": Ground("ridge", "hard", 3),
}
KINDS = {ground.kind: ground for ground in BY_SYMBOL.values()}
OPEN = KINDS["open"]


def needs_climbing(start: Ground, end: Ground) -> bool:
    """Whether a step between neighbours goes up a cliff. A ramp, or a road that runs on, leads up one level."""
    rise = end.level - start.level
    if rise < 1:
        return False
    has_way_up = "ramp" in (start.kind, end.kind) or (start.kind in WAYS and end.kind in WAYS)
    return rise > 1 or not has_way_up


def step_cost(start: Ground, end: Ground) -> int:
    """About what a step costs a mech, in spaces of movement."""
    climb = CLIMB if needs_climbing(start, end) else 0
    if end.obstacle:
        return climb + CLIMB * end.height
    return climb + (SLOW_GOING if end.difficult or end.dangerous else 1)
