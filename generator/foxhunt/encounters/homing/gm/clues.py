"""The opening clues: the one page for the players that depends on the secret."""

from collections.abc import Sequence

from foxhunt.encounters.homing.players.chart import chart_for
from foxhunt.encounters.homing.players.chart_notes import draw_notes
from foxhunt.encounters.homing.players.search_map import draw_with_bands
from foxhunt.encounters.homing.players.words import band_label, error_range
from foxhunt.encounters.homing.public.briefing import Band, Briefing
from foxhunt.maps.bands import band_swatch
from foxhunt.typeset.page import Page
from foxhunt.typeset.stationery import Stationery
from foxhunt.typeset.theme import Theme


def pages(briefing: Briefing, clues: Sequence[Band], stationery: Stationery) -> list[Page]:
    """The chart with the clues' bands on it, and their stations and ends in the legend."""
    theme = stationery.theme
    chart = chart_for(briefing, stationery)
    page = chart.sheet(stationery, theme.plain("file_clues"))
    draw_with_bands(page, chart, clues)
    entries = [(band_swatch(number), _clue_words(briefing, theme, number, clue)) for number, clue in enumerate(clues)]
    draw_notes(page, chart, entries, theme.plain("clues_note", **error_range(briefing)))
    return [page]


def _clue_words(briefing: Briefing, theme: Theme, number: int, clue: Band) -> str:
    return theme.plain(
        "clue_certain" if clue.certain else "clue",
        number=number + 1,
        name=clue.origin.name,
        band=band_label(briefing, clue),
    )
