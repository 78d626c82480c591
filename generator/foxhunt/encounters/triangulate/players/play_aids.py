"""The play aids: an overlay for each size of mech, and then the band ruler and the tokens to cut out."""

from foxhunt.draw.sizes import MM
from foxhunt.encounters.triangulate.players import tokens
from foxhunt.encounters.triangulate.players.overlays import measured_sheet, overlay
from foxhunt.encounters.triangulate.players.reaches import reaches
from foxhunt.encounters.triangulate.players.ruler import band_ruler
from foxhunt.encounters.triangulate.public.briefing import Briefing
from foxhunt.typeset import flow
from foxhunt.typeset.page import Page
from foxhunt.typeset.paging import Flow
from foxhunt.typeset.stationery import Stationery


def pages(briefing: Briefing, scale: float, landscape: bool, stationery: Stationery) -> list[Page]:
    """The overlay, to match a one-page map of this scale and way up, and then the cut-outs.

    Recon has no Search to measure, so it gets tokens alone.
    """
    cut_outs = _cut_outs(briefing, stationery)
    if briefing.sites:
        return cut_outs
    has_small = not briefing.party or any(member.size <= 1 for member in briefing.party)
    mech_sizes = [1.0, *briefing.large_sizes] if has_small else briefing.large_sizes
    return [*(overlay(briefing, size, scale, landscape, stationery) for size in mech_sizes), *cut_outs]


def _cut_outs(briefing: Briefing, stationery: Stationery) -> list[Page]:
    theme = stationery.theme
    name = theme.plain("tokens" if briefing.sites else "cut_outs")
    sheet = Flow(lambda: measured_sheet(stationery, name))
    if not briefing.sites:
        note = theme.rich("band_ruler_note")
        if briefing.grid.kind == "square":
            note += " " + theme.rich("ruler_on_squares")
        sheet.add(flow.heading(theme.plain("band_ruler")), flow.para(note))
        sheet.add(band_ruler(reaches(briefing, theme), briefing.space_mm * MM), flow.heading(theme.plain("tokens")))
    sheet.add(flow.para(theme.rich("tokens_note")))
    tokens.fill(sheet, briefing)
    return sheet.pages
