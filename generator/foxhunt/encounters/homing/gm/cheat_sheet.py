"""The GM's cheat sheet: where the beacon is, how to run a turn, the odds, the rule and a turn tracker."""

import math
from collections.abc import Iterator, Sequence

from foxhunt.encounters.homing.gm import running_order, whereabouts
from foxhunt.encounters.homing.gm.ranging_tables import cell_text, column_head, tables_of_turn
from foxhunt.encounters.homing.players.chart import Chart, chart_for
from foxhunt.encounters.homing.players.words import (
    SIGNAL_NUMBERS,
    distance,
    dot_name,
    for_system,
    key_facts,
    turn_values,
    unit_name,
    written_ends,
    written_result,
    written_skill,
    written_target,
)
from foxhunt.encounters.homing.public.briefing import Band, Briefing
from foxhunt.encounters.homing.secret.deal import Deal
from foxhunt.encounters.homing.secret.setup import Setup
from foxhunt.encounters.seed_note import seed_note
from foxhunt.rules.turns import JOBS
from foxhunt.typeset import flow, tables
from foxhunt.typeset.markup import bold
from foxhunt.typeset.page import Page
from foxhunt.typeset.sharing import shared_out
from foxhunt.typeset.stationery import Stationery
from foxhunt.typeset.tables import Column
from foxhunt.typeset.theme import Theme
from foxhunt.worlds.world import positions_of

HEADLINE_SIZE = 1.5  # of the body's

MOST_ODDS_COLUMNS = 10
# In the table's type size.
ODDS_COLUMN_WIDTH = 5.6
TRACKER_COLUMN_WIDTH = 3.6


def pages(deal: Deal, stationery: Stationery) -> list[Page]:
    theme, setup = stationery.theme, deal.setup
    extra_rules = list(_extra_rules(deal, theme))
    has_running_order = running_order.is_needed(setup)
    blocks = flow.stack(
        _secret(deal, chart_for(setup.briefing, stationery.public)),
        key_facts(setup.briefing, theme),
        flow.beside(_each_turn(deal, theme), _example_and_advice(deal, theme)),
        flow.stack(flow.heading(theme.plain("this_hunt")), flow.bullets(extra_rules)) if extra_rules else flow.stack(),
        flow.heading(theme.plain("odds")),
        _odds(deal, theme),
        flow.heading(theme.plain("raw_rule")),
        _raw_rule(setup.briefing, theme),
    )
    notes = flow.stack(
        flow.stack() if has_running_order else running_order.ending(deal, theme),
        _secret_places(setup, theme),
        flow.section(theme.plain("gm_notes"), setup.scenario.notes),
        stationery.what_next(),
    )

    def tracker(row_height: float) -> flow.Block:
        return flow.stack() if has_running_order else _tracker(setup, theme, row_height)

    seed = seed_note(setup.seed, deal.number, theme)
    return stationery.one_page(theme.plain("cheat_sheet"), blocks, tracker, notes, seed)


def _secret(deal: Deal, chart: Chart) -> flow.Block:
    """Where the beacon is: in a headline or, with several positions, in a table."""
    theme = chart.theme
    if len(deal.keys) > 1:
        return _positions(deal, chart)
    (key,) = deal.keys
    headline = theme.plain("beacon_is", place=whereabouts.place(deal, chart, key))
    details = (whereabouts.position(chart, key), theme.plain("found_from", dots=whereabouts.found_from(deal, key)))
    return flow.panel(
        flow.para(headline, theme.body * HEADLINE_SIZE, font="display", after=0.1),
        flow.para("  ·  ".join(details)),
    )


def _positions(deal: Deal, chart: Chart) -> flow.Block:
    theme = chart.theme
    rows = []
    for signal, keys in enumerate(deal.signals):
        for key in keys:
            name = theme.plain("is_false" if key.is_false else "is_real", signal_number=SIGNAL_NUMBERS[signal])
            turns = "–".join(dict.fromkeys(map(str, (key.turns[0], key.turns[-1]))))
            where = bold(whereabouts.place(deal, chart, key))
            rows.append([bold(name), turns, where, "–" if key.is_false else whereabouts.found_from(deal, key)])
    shares = (
        ("log_signal", 1.2),
        ("column_turns", 0.7),
        ("column_where", 2.6),
        ("column_found", 1.6),
    )
    columns = tables.columns(theme, shares, align="left")
    first = 0 if len(deal.signals) > 1 else 1
    return tables.table(columns[first:], [row[first:] for row in rows])


def _extra_rules(deal: Deal, theme: Theme) -> Iterator[str]:
    extras = deal.setup.briefing.extras
    values = turn_values(deal.setup.briefing, theme)
    if deal.clues:
        yield theme.rich("gm_clues", clues=", ".join(_clue_verdict(deal, clue, theme) for clue in deal.clues))
    if extras.false_signals:
        yield theme.rich("gm_false")
    if deal.race:
        in_time = "gm_rival_several" if extras.signals > 1 else "gm_rival"
        signal = SIGNAL_NUMBERS[deal.first_real_signal]
        key = in_time if deal.race.arrives else "gm_rival_late"
        yield theme.rich(key, turn=deal.race.arrives, signal_number=signal, **values)
    if extras.jobs:
        gains = [f"{bold(theme.plain(f'job_{job}'))}: {theme.plain(f'job_{job}_gives', **values)}" for job in JOBS]
        yield theme.rich("gm_jobs", jobs=" ".join(gains), **values)
    if extras.linger:
        yield theme.rich("gm_linger", **values)


def _clue_verdict(deal: Deal, clue: Band, theme: Theme) -> str:
    km = deal.km_at_first(clue.origin, clue.signal)
    return theme.rich("clue_is_true" if clue.low <= km <= clue.high else "clue_is_bad", name=clue.origin.name)


def _secret_places(setup: Setup, theme: Theme) -> flow.Block:
    if not setup.secret_places:
        return flow.stack()
    places = [f"{town.name} ({dot_name(setup.briefing, positions_of([town]))})" for town in setup.secret_places]
    return flow.para(theme.rich("secret_places", places=", ".join(places)))


def _each_turn(deal: Deal, theme: Theme) -> flow.Block:
    setup = deal.setup
    briefing = setup.briefing
    extras = briefing.extras
    results = briefing.check.system.results
    lowest = written_result(briefing, results(setup.totals[0])[0])
    highest = written_result(briefing, results(setup.totals[-1])[-1])
    values = turn_values(briefing, theme) | {"lowest": lowest, "highest": highest}
    if deal.race and deal.race.arrives and extras.signals == extras.false_signals + 1:
        values["turns"] = deal.race.arrives
    steps = ["gm_turn_order"] if running_order.is_needed(setup) else []
    if extras.jobs:
        steps.append("gm_turn_jobs")
    steps.append("gm_turn_move_several" if extras.signals > 1 else "gm_turn_move")
    steps.append("gm_turn_keys" if extras.signals > 1 or extras.drift else "gm_turn_key")
    if any(event.site for event in deal.events):
        steps.append("gm_turn_place")
    steps += [for_system(briefing, "gm_turn_check"), "gm_turn_table", "gm_turn_say"]
    return flow.stack(
        flow.heading(theme.plain("each_turn")),
        flow.steps(theme.rich(step, **values) for step in steps),
        flow.para(theme.rich("gm_off_table", **values)),
    )


def _example_and_advice(deal: Deal, theme: Theme) -> flow.Block:
    extras = deal.setup.briefing.extras
    return flow.stack(
        flow.heading(theme.plain("worked_example")),
        _worked_example(deal, theme),
        flow.heading(theme.plain("say_and_never")),
        flow.para(theme.rich("gm_say")),
        flow.para(theme.rich("gm_never_but" if extras.jobs or extras.has_events else "gm_never")),
    )


def _worked_example(deal: Deal, theme: Theme) -> flow.Block:
    """One real look-up in the first table, with a middling roll."""
    briefing = deal.setup.briefing
    dot, row = _example_dot(deal)
    if briefing.party:
        who = briefing.party[0].name
        skill = briefing.party[0].skill
    else:
        who = theme.plain("operator")
        skill = briefing.best_skill
    system = briefing.check.system
    roll = system.dice.results[len(system.dice.results) // 2]
    result = system.result(roll, skill)
    total = briefing.check.column(system.total(result))
    table = deal.setup.table_names[0]
    low, high = briefing.band_ends(deal.printed_cell(table, row, total))
    bonus = f"{'−' if skill < 0 else '+'}\N{NO-BREAK SPACE}{abs(skill)}"
    words = theme.rich(
        for_system(briefing, "gm_example"),
        dot=briefing.lattice.grid.names[dot],
        row=row,
        who=who,
        roll=roll,
        skill=skill if system.rolls_under else bonus,
        total=written_result(briefing, result),
        table=table,
        low=low,
        high=high,
        unit=unit_name(briefing, theme),
    )
    return flow.stack(flow.para(words), _excerpt(deal, theme, table, row, total))


def _example_dot(deal: Deal) -> tuple[int, int]:
    """A dot and its row on the first key: the start, unless there is none or it finds the beacon."""
    dot_rows = deal.signals[0][0].dot_rows
    start = deal.setup.briefing.start_dot
    if start is not None and (row := dot_rows[start]):
        return start, row
    rows = sorted({row for row in dot_rows if row})
    middle_row = rows[len(rows) // 2]
    return dot_rows.index(middle_row), middle_row


def _excerpt(deal: Deal, theme: Theme, table: str, row: int, total: int) -> flow.Block:
    """One cell of a table, ringed, among its neighbours."""
    rows = [near for near in (row - 1, row, row + 1) if 1 <= near <= len(deal.rows)]
    totals = [near for near in (total - 1, total, total + 1) if near in deal.setup.totals]
    heads = [
        Column(theme.plain("row"), share=0.6),
        *(Column(column_head(deal.setup.briefing, shown)) for shown in totals),
    ]
    cells = []
    for number in rows:
        bands = [cell_text(deal.setup.briefing, deal.printed_cell(table, number, shown)) for shown in totals]
        cells.append([bold(number), *bands])
    return tables.table(heads, cells, ringed={(rows.index(row), totals.index(total) + 1)})


def _odds(deal: Deal, theme: Theme) -> flow.Block:
    """Each operator's chance of success, at as many distances as the page has room for."""
    last = max(0, deal.steps_in_play)

    def slices(room: flow.Room) -> list[flow.Slice]:
        columns_that_fit = int(room.width / theme.table / ODDS_COLUMN_WIDTH) - 2  # the names take two
        stride = max(1, math.ceil(last / min(MOST_ODDS_COLUMNS, columns_that_fit)))
        steps = [*range(0, last, stride), last]
        return _odds_table(deal.setup.briefing, theme, steps)(room)

    return slices


def _odds_table(briefing: Briefing, theme: Theme, steps: Sequence[int]) -> flow.Block:
    """`steps` are distances, counted in the rule's steps."""
    rule = briefing.rule
    corner = theme.plain("odds_from", unit=unit_name(briefing, theme))
    heads = [Column(corner, share=max(3, len(steps) / 3), align="left")]
    heads += [Column(briefing.number(step * rule.step_km)) for step in steps]
    targets = [rule.base_target + step for step in steps]
    rows = [[theme.plain("target"), *(written_target(briefing, target) for target in targets)]]
    for skill in sorted(set(briefing.check.skills), reverse=True):
        chances = [briefing.check.chance(skill, target) for target in targets]
        odds = [f"{float(chance):.0%}" if chance else "–" for chance in chances]
        members = [member.name for member in briefing.party if member.skill == skill]
        for names in tables.joined(members):
            who = bold(names or theme.plain("operator"))
            rows.append([f"{who} {written_skill(briefing, skill)}", *odds])
    return tables.table(heads, rows)


def _raw_rule(briefing: Briefing, theme: Theme) -> flow.Block:
    """The rule in full, for a GM who wants to roll a reading by hand."""
    rule = briefing.rule
    values = {
        "base": written_target(briefing, rule.base_target),
        "rise": briefing.check.system.per_total,
        "step": distance(briefing, theme, rule.step_km),
        "width": rule.width_base,
        "width_dice": rule.width_dice,
        "faces": rule.position_faces,
        "error_dice": rule.error_dice,
        "percent": rule.error_percent,
        "rounding": distance(briefing, theme, rule.rounding_km),
    }
    margin = "rule_margin" if briefing.check.system.per_total == 1 else "rule_margin_columns"
    left = [theme.rich(key, **values) for key in ("rule_distance", "rule_target", margin, "rule_width")]
    right = [theme.rich(key, **values) for key in ("rule_ends", "rule_failure", "rule_rounding")]
    return flow.beside(flow.bullets(left), flow.bullets(right))


def _tracker(setup: Setup, theme: Theme, row_height: float) -> flow.Block:
    """A form with a column for every turn, in as many strips as the page's width needs."""

    def slices(room: flow.Room) -> list[flow.Slice]:
        turns_that_fit = int(room.width / theme.table / TRACKER_COLUMN_WIDTH) - 1  # the labels take one
        runs = shared_out(range(1, setup.briefing.turns + 1), turns_that_fit)
        strips = [_tracker_strip(setup, theme, turns, row_height) for turns in runs]
        return flow.stack(flow.heading(theme.plain("turn_tracker")), *strips)(room)

    return slices


def _tracker_strip(setup: Setup, theme: Theme, turns: Sequence[int], row_height: float) -> flow.Block:
    """Some turns of the tracker. A turn that is already played shows its first reading."""
    briefing = setup.briefing
    heads = [Column(theme.plain("turn"), share=1.3, align="left")]
    table_row = [theme.plain("table")]
    dot_row = [theme.plain("dot")]
    band_row = [theme.plain("band")]
    for turn in turns:
        heads.append(Column(str(turn)))
        table_row.append(bold(" ".join(tables_of_turn(setup, turn))))
        first_reading = (turn - 1) * briefing.readings_per_turn
        if first_reading < len(briefing.readings):
            band = briefing.readings[first_reading]
            dot_row.append(dot_name(briefing, band.origin.position))
            band_row.append(written_ends(briefing, band).replace("–", "– "))  # so that it can wrap
    return flow.together(tables.table(heads, [table_row, dot_row, band_row], row_height=row_height))
