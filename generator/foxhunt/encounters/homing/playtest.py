"""Simulated hunts, with every optional rule that the scenario uses."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from foxhunt import limits
from foxhunt.chance import Stream
from foxhunt.draw import shapes
from foxhunt.encounters.homing.players.chart import chart_for
from foxhunt.encounters.homing.players.chart_notes import draw_notes, map_legend
from foxhunt.encounters.homing.players.search_map import draw_with_bands
from foxhunt.encounters.homing.players.words import unit_name, written_skill
from foxhunt.encounters.homing.public.briefing import Band
from foxhunt.encounters.homing.secret.deal import Deal, deal
from foxhunt.encounters.homing.secret.searcher import Searcher
from foxhunt.encounters.homing.secret.setup import Setup
from foxhunt.encounters.playtest import NEVER, Curves, Outcome, Simulation
from foxhunt.maps.chart.pen import Pen
from foxhunt.rules.turns import JOB_TARGET, JOBS, Effect
from foxhunt.typeset.page import Page
from foxhunt.typeset.stationery import Stationery
from foxhunt.typeset.theme import Theme

KEYS_DEALT = 400  # each takes time, so a hunt with many is played over fewer hidings
MOST_HIDINGS = 200

UNSURE_DOTS = 3  # a guess is unsure while the likely ground reaches this far from it

MOST_CURVES = 4
BANDS_REPLAYED = 8
ROUTE = Pen("ink", 1.6, round_ends=True)


class Turn(NamedTuple):
    dot: int
    bands: list[Band]


class Game:
    """One party's hunt. It follows one signal until that is found or rings false, and then the next."""

    def __init__(self, dealt: Deal, dice: Stream, careful: bool) -> None:
        self.deal = dealt
        self.briefing = dealt.setup.briefing
        self.searcher = Searcher(dealt, dice, careful, self.briefing.start_dot)
        self.searcher.take_clues(dealt.clues)
        self.effects: Counter[Effect] = Counter()  # those that are waiting for a move or a reading
        self.to_come = list(dealt.events)
        self.route: list[Turn] = []
        self.found_on: dict[int, int] = {}  # by signal, for the real beacons

    def play(self, longest: int) -> bool:
        """Whether every real beacon is found within this many turns."""
        extras = self.briefing.extras
        signal = 0
        for turn in range(1, longest + 1):
            if self._turn(signal, turn):
                signal += 1
            if len(self.found_on) == extras.real_signals:
                return True
            self.searcher.end_turn(turn)
        return False

    def _turn(self, signal: int, turn: int) -> bool:
        """Play a turn, and return whether it settles this signal."""
        self._meet_events(turn=turn)
        self._do_jobs(turn)
        dot = self.searcher.dot = self._move(signal)
        self._meet_events(dot=dot)
        key = self.deal.key_on(signal, turn)
        settled = dot in key.rings_false_from if key.is_false else key.dot_rows[dot] is None
        if settled and not key.is_false:
            self.found_on[signal] = turn
        bands = [] if settled else self.searcher.listen(signal, turn, self.briefing.best_skill, self.effects)
        self.route.append(Turn(dot, bands))
        return settled

    def _meet_events(self, turn: int | None = None, dot: int | None = None) -> None:
        for event in list(self.to_come):
            is_met = dot in event.site.dots if event.site else event.turn == turn
            if is_met:
                self.effects[event.effect] += 1
                self.to_come.remove(event)

    def _do_jobs(self, turn: int) -> None:
        """Each character but the listener takes a job, at the system's usual skill."""
        if not self.briefing.extras.jobs:
            return
        system = self.briefing.check.system
        effects = list(JOBS.values())
        hands = max(1, len(self.briefing.party) - 1) if self.briefing.party else len(effects)
        for hand in range(min(hands, len(effects))):
            if system.roll(system.usual_skill, self.searcher.dice) >= JOB_TARGET:
                self.effects[effects[(turn + hand) % len(effects)]] += 1

    def _move(self, signal: int) -> int:
        """Head for the best guess. If that is close by but unsure, linger, though never twice running."""
        searcher, ground = self.searcher, self.searcher.ground
        doubts = searcher.doubts[signal]
        dot = ground.nearest(ground.moves(searcher.dot, self._move_km()), doubts.goal())
        has_just_moved = len(self.route) > 1 and self.route[-1].dot != self.route[-2].dot
        if self.briefing.extras.linger and has_just_moved and not self.effects["no-reading"]:
            is_close = dot in ground.moves(searcher.dot, self.briefing.short_move_km)
            if is_close and doubts.spread_km() > UNSURE_DOTS * self.briefing.lattice.spacing_km:
                self.effects["true-range"] += 1
                return self.route[-1].dot
        return dot

    def _move_km(self) -> Fraction:
        is_short = bool(self.effects.pop("short-move", 0))
        is_long = bool(self.effects.pop("long-move", 0))
        if is_short == is_long:
            return self.briefing.move_km
        return self.briefing.short_move_km if is_short else self.briefing.long_move_km


class Hunt(Simulation):
    parties = ("trusting", "careful")
    careful = ("careful",)
    setting = "turns"
    unit = "turns"
    longest = limits.TURNS

    def __init__(self, setup: Setup, first: Deal) -> None:
        self.setup = setup
        self.briefing = setup.briefing
        self.first = first
        self.limit = setup.briefing.turns
        self.hidings = 1 if setup.has_one_hiding else min(MOST_HIDINGS, KEYS_DEALT // len(first.keys))
        self._deal = lru_cache(2 * MOST_HIDINGS)(self._make_deal)

    def _make_deal(self, number: int) -> Deal:
        return self.first if number == 1 else deal(self.setup, number)

    def play(self, party: str, game: int, fresh: bool) -> Outcome:
        number = 1 + game % self.hidings
        if fresh and self.hidings > 1:
            number += self.hidings
        played = Game(self._deal(number), self._dice(game, fresh), careful=party in self.careful)
        if not played.play(self.longest):
            return Outcome(NEVER, NEVER)
        return Outcome(len(played.route), max(len(played.route), self._limit_to_beat_rival(played)))

    def _limit_to_beat_rival(self, game: Game) -> float:
        """A rival keeps its distance from the last turn, unless the GM has fixed when it arrives."""
        asked, dealt = self.setup.scenario.rival, game.deal
        if not (asked and dealt.race and dealt.race.arrives):
            return 0
        found_on = game.found_on[dealt.first_real_signal]
        if asked.arrives:
            return 0 if found_on <= dealt.race.arrives else NEVER
        return found_on + self.limit - dealt.race.arrives

    def _dice(self, game: int, fresh: bool) -> Stream:
        return Stream(self.setup.seed, "playtest", game, fresh)

    def remarks(self, theme: Theme) -> list[str]:
        extras = self.briefing.extras
        used = {
            "moving": extras.drift,
            "signals": extras.signals > 1,
            "rival": extras.has_rival,
            "events": extras.has_events,
            "jobs": extras.jobs,
            "linger": extras.linger,
        }
        rules = [theme.plain(f"played_{rule}") for rule, is_used in used.items() if is_used]
        return [theme.rich("played_with", rules="; ".join(rules))] if rules else []

    def odds(self, theme: Theme) -> Curves:
        """The chance of a true band by distance, for the party's best few skills."""
        skills = sorted(set(self.briefing.check.skills), reverse=True)[:MOST_CURVES]
        lines = {
            theme.plain("skill", skill=written_skill(self.briefing, skill)): self._staircase(skill) for skill in skills
        }
        across = theme.plain("axis_distance", unit=unit_name(self.briefing, theme))
        return Curves(across, theme.plain("axis_true"), lines)

    def _staircase(self, skill: int) -> list[tuple[float, float]]:
        """Distances and chances in percent, at both ends of each of the rule's steps."""
        rule = self.briefing.rule
        step_length = float(rule.step_km / self.briefing.unit.km)
        until_hopeless = self.setup.totals[-1] + 2 - rule.base_target
        across_zone = int(self.setup.area.across_km / rule.step_km) + 1
        points = []
        for step in range(max(1, min(until_hopeless, across_zone))):
            percent = 100 * float(self.briefing.check.chance(skill, rule.base_target + step))
            points += [(step_length * step, percent), (step_length * (step + 1), percent)]
        return points

    def replay(self, stationery: Stationery) -> Page:
        theme = stationery.theme
        game = Game(self.first, self._dice(game=0, fresh=False), careful=True)
        game.play(self.longest)
        chart = chart_for(self.briefing, stationery.public)
        page = chart.sheet(stationery, theme.plain("replay"))
        first_bands = [turn.bands[0] for turn in game.route if turn.bands]
        draw_with_bands(page, chart, first_bands[:BANDS_REPLAYED])

        stops = [turn.dot for turn in game.route]
        if self.briefing.start_dot is not None:
            stops.insert(0, self.briefing.start_dot)
        corners = [chart.dot_spots[dot] for dot in stops]
        ROUTE.draw(page, shapes.line((x, y) for x, y in corners))
        for signal in range(len(self.first.signals)):
            key = self.first.key_on(signal, game.found_on.get(signal, len(game.route)))
            star = shapes.star(*chart.point_of(key.position), radius=7)
            page.paint(star, fill="paper" if key.is_false else "beacon", stroke="ink", width=0.8)
        draw_notes(page, chart, map_legend(chart), theme.plain("replay_homing"))
        return page
