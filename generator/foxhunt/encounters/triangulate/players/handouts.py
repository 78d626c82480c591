"""The players' PDFs for a sitrep, drawn from the briefing alone."""

from foxhunt.encounters.sections import Section, handout
from foxhunt.encounters.triangulate.players import briefing_sheet, maps, play_aids
from foxhunt.encounters.triangulate.public.briefing import Briefing
from foxhunt.typeset.page import Page
from foxhunt.typeset.stationery import Stationery


def sections(briefing: Briefing, stationery: Stationery) -> list[Section]:
    table = maps.TableMap(briefing, stationery)
    return [
        handout("briefing", lambda: briefing_sheet.pages(briefing, stationery)),
        handout("map", lambda: [maps.one_page_map(briefing, stationery)]),
        handout("table-map", table.tiled),
        handout("print-shop", lambda: [table.on_one_sheet()]),
        handout("play-aids", lambda: _play_aids(briefing, stationery)),
    ]


def _play_aids(briefing: Briefing, stationery: Stationery) -> list[Page]:
    sheet = maps.map_sheet(briefing, stationery)
    return play_aids.pages(briefing, sheet.view.scale, sheet.page.width > sheet.page.height, stationery)
