"""A hunt as a gamebook. Every dot has an entry of its own, since shared ones would draw rings round the beacon."""

from foxhunt.chance import Stream
from foxhunt.encounters import gamebook
from foxhunt.encounters.homing.gm import script, whereabouts
from foxhunt.encounters.homing.gm.passages import Passages
from foxhunt.encounters.homing.players.chart import Chart, chart_for
from foxhunt.encounters.homing.players.words import key_facts, unit_name
from foxhunt.encounters.homing.public.briefing import Briefing
from foxhunt.encounters.homing.secret.deal import Deal
from foxhunt.rules.homing import Reading
from foxhunt.typeset.page import Page
from foxhunt.typeset.stationery import Stationery

STEPS = ("passage", "move", "index", "entry", "find")
BACKWARDS_PERCENT = (20, 60)  # a find's second number, of the near end of the band that it is made from


def pages(deal: Deal, stationery: Stationery) -> list[Page]:
    """The rules, an index from dots to entries for each of the beacon's positions, the entries, and two endings."""
    theme, briefing = stationery.theme, deal.setup.briefing
    grid = briefing.lattice.grid
    unit = unit_name(briefing, theme)
    chart = chart_for(briefing, stationery.public)
    count = len(grid.spaces)
    numbers = gamebook.entry_numbers(count * len(deal.keys), Stream(deal.setup.seed, "entries", deal.number))
    entries = dict(zip(numbers, _entry_texts(deal), strict=True))
    passages = Passages(deal, chart)
    steps = {step: theme.rich(f"solo_homing_{step}", unit=unit) for step in STEPS}
    shown_steps = [text for step, text in steps.items() if step != "passage" or passages.texts]
    blocks = (key_facts(briefing, theme), passages.guide())
    found = gamebook.opening_pages("solo_hunt_intro", theme.plain("each_turn"), shown_steps, stationery, *blocks)
    for number, key in enumerate(deal.keys):
        title = theme.plain("solo_index")
        if len(deal.keys) > 1:
            title = theme.plain(
                "key_turns" if len(key.turns) > 1 else "key_turn", name=title, first=key.turns[0], last=key.turns[-1]
            )
        its_numbers = numbers[number * count : (number + 1) * count]
        found += gamebook.index_pages(grid, its_numbers, title, steps["index"], stationery)
    found += gamebook.entry_pages(entries, theme.rich("solo_homing_codes", unit=unit), stationery)
    return [*found, *passages.pages(stationery), *_endings(deal, chart, stationery)]


def _endings(deal: Deal, chart: Chart, stationery: Stationery) -> list[Page]:
    """A story for the find, and one for the loss. Only the second has to say where the beacon was."""
    theme = stationery.theme
    last = deal.keys[-1]
    where = theme.plain("solo_place_lost", place=whereabouts.place(deal, chart, last), dot=deal.found_from(last)[0])
    return [
        gamebook.ending_page("solo_won", script.found(deal, theme), [], stationery),
        gamebook.ending_page("solo_lost", script.lost(deal, theme), [where], stationery),
    ]


def _entry_texts(deal: Deal) -> list[str]:
    """Each dot's bands. Leading zeros keep a near band from looking shorter than a far one."""
    briefing = deal.setup.briefing
    entries = [[briefing.band_ends(reading) for reading in readings] for readings in _readings(deal)]
    longest_end = max(len(end) for bands in entries for band in bands for end in band)
    digits = max(_digits_for_map(briefing), longest_end)
    texts = []
    for bands in entries:
        texts.append("  ".join(f"{low.zfill(digits)}–{high.zfill(digits)}" for low, high in bands))
    return texts


def _digits_for_map(briefing: Briefing) -> int:
    """The length of twice the map's diagonal, written out. Unlike the bands, it says nothing of the beacon."""
    steps = 2 * briefing.lattice.diagonal_km / briefing.rule.rounding_km
    _, far_end = briefing.band_ends(Reading(dice=(), success=False, low=0, high=int(steps)))
    return len(far_end)


def _readings(deal: Deal) -> list[list[Reading]]:
    """For each dot of each key, a turn's table cells with the best operator's check already rolled.

    A dot that finds the beacon gets another dot's band, run well backwards.
    """
    briefing = deal.setup.briefing
    stream = Stream(deal.setup.seed, "solo", deal.number)
    skill = briefing.best_skill
    totals = deal.setup.totals
    tables = list(deal.tables.values())
    dot_rows = [row for key in deal.keys for row in key.dot_rows]
    other_rows = [row for row in dot_rows if row]

    def rolled(row: int) -> Reading:
        table = stream.pick(tables)
        total = briefing.check.roll(skill, stream)
        return table[row - 1][totals.index(total)]

    def backwards() -> Reading:
        reading = rolled(stream.pick(other_rows))
        percent = stream.between(*BACKWARDS_PERCENT)
        return reading._replace(low=reading.high + 1, high=reading.low * percent // 100)

    def one_turn(row: int | None) -> list[Reading]:
        return [rolled(row) if row else backwards() for _ in range(briefing.readings_per_turn)]

    return [one_turn(row) for row in dot_rows]
