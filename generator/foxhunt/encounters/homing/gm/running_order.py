"""The GM's running order: each turn's table, events and rival, what happens at places, and how it ends."""

from foxhunt.encounters.homing.gm import script
from foxhunt.encounters.homing.gm.ranging_tables import tables_of_turn
from foxhunt.encounters.homing.gm.script import Script
from foxhunt.encounters.homing.players.chart import chart_for
from foxhunt.encounters.homing.players.words import SIGNAL_NUMBERS, dot_name
from foxhunt.encounters.homing.secret.deal import Deal
from foxhunt.encounters.homing.secret.setup import Setup
from foxhunt.typeset import flow, tables
from foxhunt.typeset.markup import bold
from foxhunt.typeset.page import Page
from foxhunt.typeset.stationery import Stationery
from foxhunt.typeset.tables import Column
from foxhunt.typeset.theme import Theme

ROW_HEIGHT = 2.2  # at the least, in table type sizes


def is_needed(setup: Setup) -> bool:
    """Whether there is more to a hunt than the cheat sheet's own tracker can hold."""
    extras = setup.briefing.extras
    return bool(extras.has_events or extras.has_rival or extras.drift or extras.signals > 1)


def pages(deal: Deal, stationery: Stationery) -> list[Page]:
    theme = stationery.theme
    lines = Script(deal, chart_for(deal.setup.briefing, stationery.public))
    rest = flow.stack(_at_places(deal, lines, theme), ending(deal, theme))
    sheet = stationery.fitting_flow(theme.plain("running_order"), flow.stack(_turns(deal, lines, theme), rest))
    return sheet.add(_turns(deal, lines, theme), rest).rule_off().pages


def _turns(deal: Deal, lines: Script, theme: Theme) -> flow.Block:
    briefing = deal.setup.briefing
    names = briefing.lattice.grid.names
    race = deal.race
    columns = [Column(theme.plain("turn"), 0.6), Column(theme.plain("table"), 0.5 + 0.2 * briefing.readings_per_turn)]
    columns.append(Column(theme.plain("column_read"), 7, "left"))
    if race:
        columns.append(Column(theme.plain("column_rival"), 0.9))
    columns += [Column(theme.plain("dot"), 0.9), Column(theme.plain("band"), 1.5)]

    rows = []
    for turn in range(1, briefing.turns + 1):
        said = lines.at_start_of(turn)
        row = [bold(turn), bold(" ".join(tables_of_turn(deal.setup, turn))), " ".join(said)]
        if race:
            row.append(names[race.dots[min(turn, len(race.dots)) - 1]])
        rows.append(row)
    return tables.table(columns, rows, row_height=ROW_HEIGHT * theme.table)


def _at_places(deal: Deal, lines: Script, theme: Theme) -> flow.Block:
    rows = []
    for event in deal.events:
        if event.site:
            place = event.site.place
            dot = dot_name(deal.setup.briefing, place.position)
            rows.append([bold(place.name) + ("" if dot == place.name else f" ({dot})"), lines.event(event)])
    if not rows:
        return flow.stack()
    columns = [Column(theme.plain("column_place"), 1, "left"), Column(theme.plain("column_happens"), 4.5, "left")]
    note = flow.para(theme.rich("at_places_note"), theme.table + 0.5, "narrow")
    return flow.stack(flow.heading(theme.plain("at_places")), note, tables.table(columns, rows))


def ending(deal: Deal, theme: Theme) -> flow.Block:
    """What to read at each beacon that has a text, and then for the find and for the loss."""
    passages = []
    for signal, (key, *_) in enumerate(deal.signals if len(deal.signals) > 1 else []):
        text = key.quarry.settings.found or (theme.plain("homing_false") if key.is_false else "")
        if text:
            label = theme.plain("is_false" if key.is_false else "is_real", signal_number=SIGNAL_NUMBERS[signal])
            passages.append(flow.para(f"{bold(label)}: {script.in_one_paragraph(text)}"))
    found = flow.stack(flow.heading(theme.plain("if_found")), flow.story(script.found(deal, theme), "italic"))
    lost = flow.stack(flow.heading(theme.plain("if_lost")), flow.story(script.lost(deal, theme), "italic"))
    return flow.stack(*passages, flow.beside(found, lost))
