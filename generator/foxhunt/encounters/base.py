"""What every encounter has in common: the shared settings, and the shape that a build relies on."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256
from typing import Annotated, Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from foxhunt import limits
from foxhunt.encounters.playtest import Simulation
from foxhunt.files import Files
from foxhunt.paper.page import Page
from foxhunt.paper.stationery import Stationery
from foxhunt.settings import AnyCase, FileName, Name, Settings, Several, Story, about

USUAL_SKILL, USUAL_SENSORS = 3, 10
CODE_LETTERS = "ACDEFGHJKLMNPQRTUVWXY34679"
Paper = Annotated[
    Literal["letter", "legal", "tabloid", "a5", "a4", "a3", "a2", "a1", "a0"],
    AnyCase({"us-letter": "letter", "us-legal": "legal", "ledger": "tabloid"}),
]
Seed = Name


class Member(Settings):
    shorthand = "name"
    name: Name = about("The character's name.")
    skill: int = about("Homing: the bonus added to the check.", USUAL_SKILL, ge=-10, le=30)
    sensors: int = about("Triangulate: the mech's Sensors.", USUAL_SENSORS, ge=1, le=60)
    speed: int = about("Triangulate: spaces moved in a round, used by `playtest`.", 4, ge=1, le=20)


class Party(Settings):
    party: Several[Member] = about("The player characters.", [], max_length=limits.PARTY_MEMBERS)


class Shared(Party):
    """The settings that a pack can give to all its scenarios."""

    paper: Paper = about("The paper size.", "letter")
    theme: FileName = about("A bundled theme (`default`, `ink-saver`, `large-print`) or a theme file.", "default")
    font: Several[FileName] = about("TrueType files or installed families, for characters that the theme lacks.", [])
    solo: bool = about("Also print a booklet for play with no GM.", False)


class Scenario(Shared):
    encounter: Annotated[str, AnyCase()] = about("`homing` or `triangulate`.")
    title: Name | None = about("Printed on every page.", None)
    seed: Seed | None = about("Any text or number; it fixes the deal, so keep it secret.", None)
    story: Story = about("Text for the players' briefing.", "")
    notes: Story = about("Text for the GM's eyes only.", "")
    next: FileName | None = about("In a pack, the scenario file that follows this one.", None)


class Handout(NamedTuple):
    """One PDF. `kind` is its file's stem, and the key to its name and its printing advice in the wording."""

    kind: str
    pages: list[Page]


class Dealt(Protocol):
    @property
    def code(self) -> str: ...

    @property
    def secret(self) -> str:
        """Where the thing is hidden, for a GM who asks."""

    def answers(self) -> dict[str, Any]: ...


S = TypeVar("S", bound=Scenario)
P = TypeVar("P")
D = TypeVar("D", bound=Dealt)


@dataclass(frozen=True)
class Encounter(Generic[S, P, D]):
    """The stages of one encounter: scenario (S), the setup prepared from it (P), and a deal (D)."""

    model: type[S]
    prepare: Callable[[S, Files, str], P]
    deal: Callable[[P, int], D]
    summary: Callable[[P], list[str]]
    handouts: Callable[[P, Stationery], list[Handout]]
    gm_pages: Callable[[D, Stationery], list[Page]]
    solo_pages: Callable[[D, Stationery], list[Page]]
    simulation: Callable[[P], Simulation]
    clue_pages: Callable[[D, Stationery], list[Page]] = lambda deal, stationery: []


def deal_code(*facts: object) -> str:
    digest = sha256(json.dumps(facts, default=str).encode()).digest()
    return "".join(CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in digest[:5])
