"""The shape that every encounter has, and that a build relies on."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from foxhunt.encounters.keeping import Answers, Digests, Kept
from foxhunt.encounters.playtest import Simulation
from foxhunt.encounters.scenario import Scenario
from foxhunt.encounters.sections import Section
from foxhunt.encounters.tabletop import Tabletop
from foxhunt.files import Files
from foxhunt.typeset.page import Page
from foxhunt.typeset.stationery import Stationery


class Dealt(Protocol):
    @property
    def number(self) -> int: ...

    @property
    def code(self) -> str: ...

    @property
    def secret(self) -> str:
        """Where the thing is hidden, for a GM who asks."""

    def answers(self) -> Answers: ...


ScenarioT = TypeVar("ScenarioT", bound=Scenario)
BriefingT = TypeVar("BriefingT")
SetupT = TypeVar("SetupT")
DealT = TypeVar("DealT", bound=Dealt)


@dataclass(frozen=True)
class Encounter(Generic[ScenarioT, BriefingT, SetupT, DealT]):
    """A scenario and a seed are prepared into a setup, from which any number of deals are made.

    A setup has the `seed`, and the `briefing` that is all the players' pages get.
    """

    model: type[ScenarioT]
    digests: Callable[[ScenarioT, Files, str], Digests]
    prepare: Callable[[ScenarioT, Files, str, Kept | None], SetupT]
    deal: Callable[[SetupT, int, Kept | None], DealT]
    hiding_place: Callable[[Answers], object]  # equal for two deals that hide the thing alike
    summary: Callable[[SetupT], list[str]]
    player_sections: Callable[[BriefingT, Stationery], list[Section]]
    gm_sections: Callable[[DealT, Stationery], list[Section]]
    simulation: Callable[[SetupT, DealT], Simulation]
    tabletop: Callable[[DealT, Stationery], Tabletop]
    picture: Callable[[BriefingT, Stationery], Page]  # the players' map from edge to edge, with no lettering
    # Does ahead of time any slow drawing that the players' pages and the GM's share, so that it is not done twice.
    paint: Callable[[BriefingT, Stationery], object] = lambda briefing, stationery: None
    advice: Callable[[DealT], list[str]] = lambda deal: []  # for `check`; it gives nothing away
    remarks: Callable[[DealT], list[str]] = lambda deal: []  # for `build` too
    is_painted: bool = False  # whether its maps are battle maps
    notice: str = ""  # a legal notice for any book that holds it


AnyEncounter = Encounter[Any, Any, Any, Any]
