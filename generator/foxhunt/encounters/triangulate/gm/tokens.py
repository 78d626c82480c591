"""The tokens that only the GM should see before they are needed: the enemy, and a follow-on's things."""

from collections.abc import Iterator

from foxhunt.draw import shapes
from foxhunt.draw.sizes import Rect
from foxhunt.encounters.triangulate.gm.marks import EXTRACTION, object_label
from foxhunt.encounters.triangulate.players import token_art
from foxhunt.encounters.triangulate.players.overlays import measured_sheet
from foxhunt.encounters.triangulate.players.token_art import Token, worded
from foxhunt.encounters.triangulate.secret.deal import Deal
from foxhunt.encounters.triangulate.secret.follow_on import FollowOn
from foxhunt.geometry.grids import Grid
from foxhunt.rules import sizes
from foxhunt.typeset import flow
from foxhunt.typeset.cards import CUT_DASH, CUT_WEIGHT
from foxhunt.typeset.page import Page
from foxhunt.typeset.paging import Flow
from foxhunt.typeset.stationery import Stationery
from foxhunt.typeset.theme import Theme

CUT_ROOM = 16  # points round the line between a sheet and its tokens


def pages(deal: Deal, stationery: Stationery, name: str, above: flow.Block) -> list[Page]:
    """A sheet to write on, and the tokens at true size: under a line to cut along, if they fit, or else overleaf."""
    theme, briefing = stationery.theme, deal.setup.briefing
    sheet = Flow(lambda: measured_sheet(stationery, name)).add(above)
    tokens = sorted(_enemies(deal, theme), key=lambda token: -token.size)
    if deal.follow_on:
        tokens += _things(deal.follow_on, briefing.grid, theme)
    cut_outs = flow.stack(
        flow.para(theme.rich("gm_tokens_note")), *token_art.rows(tokens, briefing.space_mm, sheet.room)
    )
    foot = flow.stack(flow.figure(CUT_ROOM, _cut_line), cut_outs)
    if sheet.measure(foot) < sheet.left_over:
        return sheet.rule_off(foot).pages
    overleaf = Flow(lambda: measured_sheet(stationery, theme.plain("gm_tokens"))).add(cut_outs)
    return [*sheet.rule_off().pages, *overleaf.pages]


def _cut_line(page: Page, box: Rect) -> None:
    _, y = box.centre
    page.paint(shapes.segment(box.left, y, box.right, y), stroke="ink", width=CUT_WEIGHT, dash=CUT_DASH)


def _enemies(deal: Deal, theme: Theme) -> Iterator[Token]:
    for unit in deal.units:
        name = unit.kind.name if unit.kind else theme.plain("enemy")
        yield worded(str(unit.number), name, "enemy_fill", unit.size, edge="enemy")


def _things(follow_on: FollowOn, grid: Grid, theme: Theme) -> Iterator[Token]:
    if follow_on.sitrep == "transport":
        yield worded("", theme.plain("the_object"), "success")
        # As many as any zone can need, so that the number tells nothing.
        for _ in range(sizes.space_count(grid, sizes.Stance(3, "middle"))):
            yield worded(theme.plain("extraction_short"), theme.plain("extraction_zone"), edge=EXTRACTION)
        return
    for number in range(len(follow_on.objects)):
        yield worded(object_label(follow_on, number), theme.plain("the_object"), "success")
    for _ in follow_on.objects:
        yield worded(theme.plain(f"{follow_on.sitrep}_chit"), theme.plain(f"{follow_on.sitrep}_chit_note"), size=0.5)
