"""A solo booklet's numbered passages: one for every turn, and one for each place where something happens."""

from itertools import groupby

from foxhunt.chance import Stream
from foxhunt.encounters.homing.gm.script import Script
from foxhunt.encounters.homing.players.chart import Chart
from foxhunt.encounters.homing.public.briefing import Site
from foxhunt.encounters.homing.secret.deal import Deal
from foxhunt.encounters.homing.secret.deduction import ground_of
from foxhunt.geometry.grids import Grid
from foxhunt.typeset import flow, tables
from foxhunt.typeset.page import Page
from foxhunt.typeset.sharing import shared_out
from foxhunt.typeset.stationery import Stationery
from foxhunt.typeset.tables import Column

FIRST_NUMBER = 11
TURNS_TO_A_STRIP = 12
QUIET_PASSAGES = 4
FALSE_SIGHTINGS = 8
LEAST_DEFEATS = 3


class Passages:
    """They are shuffled, and a quiet turn has one too, so that their list gives nothing away."""

    def __init__(self, deal: Deal, chart: Chart) -> None:
        self.theme = chart.theme
        self.briefing = briefing = chart.briefing
        self.sites = [event.site for event in deal.events if event.site]
        self.texts: list[str] = []
        if briefing.extras.has_events or deal.race:
            script = Script(deal, chart)
            self.texts = [self._of_turn(deal, script, turn) for turn in range(1, briefing.turns + 1)]
            self.texts += [script.event(event) for event in deal.events if event.site]
            self.texts += self._false_trails(deal, script)
        numbers = range(FIRST_NUMBER, FIRST_NUMBER + len(self.texts))
        self.numbers = Stream(deal.setup.seed, "passages", deal.number).shuffled(numbers)

    def _of_turn(self, deal: Deal, script: Script, turn: int) -> str:
        if deal.race and deal.race.arrives and turn > deal.race.arrives:
            return self.theme.rich("rival_won", **script.values)
        return " ".join(script.at_start_of(turn)) or self.theme.rich(f"solo_quiet_{1 + turn // 2 % QUIET_PASSAGES}")

    def _false_trails(self, deal: Deal, script: Script) -> list[str]:
        """Passages that nothing leads to, so that a glance at the page cannot tell where the rival goes, or when."""
        if not deal.race:
            return []
        stream = Stream(deal.setup.seed, "false trails", deal.number)
        dots = ground_of(deal.setup).dots_in_zone.tolist() or [deal.race.start]
        found = [script.sighting(stream.pick(dots), is_last=number % 2 == 0) for number in range(FALSE_SIGHTINGS)]
        too_late = self.theme.rich("rival_won", **script.values)
        return found + [too_late] * (LEAST_DEFEATS - self.texts.count(too_late))

    def guide(self) -> flow.Block:
        """Which passage each turn and each place has."""
        if not self.texts:
            return flow.stack()
        theme, turns = self.theme, self.briefing.turns
        blocks = [flow.heading(theme.plain("solo_which_passage"))]
        for run in shared_out(range(turns), TURNS_TO_A_STRIP):
            heads = [Column(theme.plain("turn"), 2.2, "left"), *(Column(str(index + 1)) for index in run)]
            row = [theme.plain("solo_passage"), *(str(self.numbers[index]) for index in run)]
            blocks.append(tables.table(heads, [row]))
        places = zip(self.sites, self.numbers[turns:], strict=False)
        grid = self.briefing.lattice.grid
        lines = [theme.rich("solo_at_place", dots=_dots_of(site, grid), number=number) for site, number in places]
        return flow.stack(*blocks, flow.bullets(lines))

    def pages(self, stationery: Stationery) -> list[Page]:
        if not self.texts:
            return []
        in_order = sorted(zip(self.numbers, self.texts, strict=True))
        items = flow.stack(*(flow.item(str(number), text) for number, text in in_order))
        return stationery.fitting_flow(self.theme.plain("solo_passages"), items).add(items).rule_off().pages


def _dots_of(site: Site, grid: Grid) -> str:
    """Such as "K17–M17, K18–M18"."""
    lines = [list(dots) for _, dots in groupby(sorted(site.dots), key=lambda dot: dot // grid.columns)]
    return ", ".join("–".join(dict.fromkeys((grid.names[line[0]], grid.names[line[-1]]))) for line in lines)
