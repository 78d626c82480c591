"""What happens on a hunt: the GM's own events, and those drawn from the bundled list."""

from functools import cache
from typing import Any, NamedTuple

import yaml

from foxhunt.bundled import TEMPLATES
from foxhunt.chance import Stream
from foxhunt.encounters.homing.public.briefing import Site
from foxhunt.encounters.homing.secret.setup import Setup
from foxhunt.rules.turns import NEEDS_A_GM, Effect

# Drawn effects are dealt from these, shuffled, so that a hunt has its share of good luck and bad.
OPENING: dict[int, tuple[Effect, ...]] = {1: ("long-move",), 2: ("bearing", "true-range")}  # these help from far off
TURN_EFFECTS: tuple[Effect, ...] = ("short-move", "no-reading", "extra-roll", "truth", "bearing")
PLACE_EFFECTS: tuple[Effect, ...] = ("true-range", "bearing", "true-range")  # a detour must pay, wherever it is

TURNS_APART = 2
QUIET_LAST_TURNS = 2  # so that no hunt is lost to a card at the last moment


class Happening(NamedTuple):
    turn: int | None
    site: Site | None
    text: str
    effect: Effect

    def record(self, names: list[str]) -> dict[str, Any]:
        dots = [names[dot] for dot in sorted(self.site.dots)] if self.site else []
        return {"turn": self.turn, "dots": dots, "text": self.text, "effect": self.effect}


@cache
def _bundled(genre: str) -> Any:
    return yaml.load((TEMPLATES / "events" / f"{genre}.yaml").read_bytes(), yaml.CBaseLoader)


class _Deck:
    """Draws effects and texts, and repeats none until it has run out."""

    def __init__(self, setup: Setup, number: int) -> None:
        self.scenario = setup.scenario
        self.stream = Stream(setup.seed, "events", number)
        self.piles: dict[tuple[Any, ...], list[Any]] = {}

    def _from(self, cards: tuple[Any, ...]) -> Any:
        if not self.piles.get(cards):
            self.piles[cards] = self.stream.shuffled(cards)
        return self.piles[cards].pop()

    def effect(self, effects: tuple[Effect, ...]) -> Effect:
        drawn: Effect = self._from(effects)
        return NEEDS_A_GM.get(drawn, drawn) if self.scenario.solo else drawn

    def happening(self, turn: int | None, site: Site | None, effect: Effect | None) -> Happening:
        if effect is None:
            effect = self.effect(PLACE_EFFECTS if site else OPENING.get(turn or 0, TURN_EFFECTS))
        texts = _bundled(self.scenario.genre)
        its_texts = texts["at_places"].get(effect) if site else None
        text = self._from(tuple(its_texts or texts["by_turn"][effect]))
        return Happening(turn, site, text.replace("{place}", site.place.name if site else ""), effect)


def dealt(setup: Setup, number: int) -> list[Happening]:
    """Events by turn, in order, and then those at places."""
    deck = _Deck(setup, number)
    found = []
    for event, site in zip(setup.scenario.events, setup.event_sites, strict=True):
        if event.text:
            found.append(Happening(event.turn, site, event.text, event.effect or "none"))
        elif not event.random:
            found.append(deck.happening(event.turn, site, event.effect))
    if any(event.random for event in setup.scenario.events):
        busy = {event.turn for event in found}
        turns = [1, *range(TURNS_APART, setup.briefing.turns + 1 - QUIET_LAST_TURNS, TURNS_APART)]
        found += [deck.happening(turn, None, None) for turn in turns if turn not in busy]
        written = sum(event.shown for event in setup.scenario.events)
        found += [deck.happening(None, site, None) for site in setup.briefing.extras.sites[written:]]
    return sorted(found, key=lambda event: event.turn or setup.briefing.turns + 1)
