"""What is read out during a hunt, by the GM or from the solo booklet."""

from collections.abc import Iterator

from foxhunt.encounters.homing.gm.whereabouts import landmark
from foxhunt.encounters.homing.players.chart import Chart
from foxhunt.encounters.homing.players.words import rival_name, turn_values
from foxhunt.encounters.homing.secret.deal import Deal
from foxhunt.encounters.homing.secret.events import Happening
from foxhunt.typeset import markup
from foxhunt.typeset.theme import Theme

NEAR_A_TOWN = 2.5  # in dot spacings


def in_one_paragraph(text: str) -> str:
    return " ".join(words for _, words in markup.paragraphs(text))


class Script:
    def __init__(self, deal: Deal, chart: Chart) -> None:
        self.deal = deal
        self.chart = chart
        self.theme = chart.theme
        self.values = turn_values(chart.briefing, chart.theme)

    def at_start_of(self, turn: int) -> list[str]:
        """The news of the turn before, and then this turn's events."""
        events = [self.event(event) for event in self.deal.events if event.turn == turn]
        return [*self._of_the_beacon(turn), *self._of_the_rival(turn), *events]

    def event(self, event: Happening) -> str:
        """Its text, its effect, and any note for the GM on how to work that out."""
        key = f"effect_{event.effect.replace('-', '_')}"
        when = self.theme.plain("next_turns" if event.site else "this_turns")
        notes = [
            self.theme.rich(note, when=when, **self.values) for note in (key, f"gm_{key}") if note in self.theme.wording
        ]
        return " ".join([in_one_paragraph(event.text), *notes])

    def _of_the_beacon(self, turn: int) -> Iterator[str]:
        extras = self.chart.briefing.extras
        if turn > 1 and extras.drift and extras.drift.follows(turn - 1):
            yield self.theme.rich("beacons_may_have_moved" if extras.signals > 1 else "beacon_has_moved")

    def _of_the_rival(self, turn: int) -> Iterator[str]:
        race = self.deal.race
        if race and race.is_seen_after(turn - 1):
            yield self.sighting(race.dots[turn - 2], is_last=turn == race.arrives)

    def sighting(self, dot: int, is_last: bool) -> str:
        lattice = self.chart.briefing.lattice
        place = lattice.place(dot)
        town = landmark(self.chart, place.position)
        is_near = town and town.km <= NEAR_A_TOWN * lattice.spacing_km
        near = self.theme.plain("rival_near", town=town.spot.name) if town and is_near else ""
        seen = self.theme.rich("rival_seen", dot=place.name, near=near, **self.values)
        return f"{seen} {self.theme.rich('rival_close')}" if is_last else seen


def found(deal: Deal, theme: Theme) -> str:
    scenario = deal.setup.scenario
    own = scenario.all_beacons[0].found if len(scenario.all_beacons) == 1 else ""
    return scenario.found or own or theme.plain("homing_found")


def lost(deal: Deal, theme: Theme) -> str:
    key = "homing_beaten" if deal.race and deal.race.arrives else "homing_lost"
    return deal.setup.scenario.lost or theme.plain(key, rival=rival_name(deal.setup.briefing, theme))
