"""A simulated searcher. It has the chart, a compass, and the bands that the printed tables give it."""

from collections import Counter
from collections.abc import Sequence

from foxhunt.chance import Stream
from foxhunt.encounters.homing.public.briefing import Band
from foxhunt.encounters.homing.secret.deduction import Doubts, ground_of
from foxhunt.encounters.homing.secret.hiding import Hiding
from foxhunt.geometry.arrays import Floats
from foxhunt.rules.turns import TRUE_RANGE_ERROR, Effect


class Searcher:
    """A trusting one believes every band. A careful one allows that any band may have run long."""

    def __init__(self, hiding: Hiding, dice: Stream, careful: bool, start: int | None) -> None:
        self.hiding = hiding
        self.briefing = hiding.setup.briefing
        self.dice = dice
        self.careful = careful
        self.dot = start
        self.ground = ground_of(hiding.setup)
        self.doubts = [Doubts(self.ground) for _ in hiding.signals]
        self.least_stretch, self.most_stretch = map(float, self.briefing.rule.stretches)

    def take_clues(self, clues: Sequence[Band]) -> None:
        for clue in clues:
            ranges = self.ground.km(self.ground.spots, self.ground.point_of(clue.origin.position))
            self._weigh(clue, ranges, is_good=clue.certain or None)

    def listen(self, signal: int, turn: int, skill: int, effects: Counter[Effect]) -> list[Band]:
        """Take a turn's readings at a dot that does not find the beacon."""
        assert self.dot is not None
        briefing, doubts = self.briefing, self.doubts[signal]
        ranges = self.ground.ranges(self.dot)
        doubts.is_not_within(ranges, float(briefing.find_radius_km))
        if effects.pop("bearing", 0):
            doubts.lies_towards(self.dot, self.ground.point_of(self.hiding.key_on(signal, turn).position))
        rolls = 1 + effects.pop("extra-roll", 0)
        is_told = effects.pop("truth", 0)
        is_exact = effects.pop("true-range", 0)
        if effects.pop("no-reading", 0):
            return []
        if is_exact:
            row = self.hiding.row_at(signal, turn, self.dot)
            near, far = (row.distance_km * (1 + side * TRUE_RANGE_ERROR) for side in (-1, 1))
            band = Band(briefing.lattice.place(self.dot), near, far, certain=True, signal=signal)
            self._weigh(band, ranges, is_good=True)
            return [band]
        bands = []
        for table in self.hiding.setup.tables_of(turn):
            total = max(briefing.check.roll(skill, self.dice) for _ in range(rolls))
            reading = self.hiding.reading(signal, turn, self.dot, table, total)
            bands.append(briefing.band(briefing.lattice.place(self.dot), reading, signal=signal))
            self._weigh(bands[-1], ranges, is_good=reading.success if is_told else None)
            if self.careful and not is_told:
                # A roll this good cannot have failed from near by, so the beacon is not there unless the band says so.
                sure_km = (total + 1 - briefing.rule.base_target) * briefing.rule.step_km
                doubts.is_unlikely_within(ranges, float(min(sure_km, bands[-1].low)))
        return bands

    def _weigh(self, band: Band, ranges: Floats, is_good: bool | None) -> None:
        low, high = float(band.low), float(band.high)
        if is_good is False:
            low, high = low / self.most_stretch, high / self.least_stretch
        elif is_good is None and self.careful:
            low /= self.most_stretch
        self.doubts[band.signal].lies_between(ranges, low, high)

    def end_turn(self, turn: int) -> None:
        drift = self.briefing.extras.drift
        if drift and drift.follows(turn):
            for doubts in self.doubts:
                doubts.allow_for_a_move(float(drift.km))
