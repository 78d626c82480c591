"""The players' tokens. They say only what the players know."""

from collections.abc import Iterator
from itertools import chain, count, cycle, islice

from foxhunt.encounters.triangulate.players import token_art
from foxhunt.encounters.triangulate.players.token_art import Token, worded
from foxhunt.encounters.triangulate.players.words import band_name, span
from foxhunt.encounters.triangulate.public.briefing import Briefing
from foxhunt.rules import sizes
from foxhunt.rules.triangulate import NEAR, NO_SIGNAL, Band, answers, search
from foxhunt.typeset.paging import Flow
from foxhunt.typeset.theme import Theme

SEARCH_TOKENS = 12
MOST_ROWS = 24


def fill(sheet: Flow, briefing: Briefing) -> None:
    """Add rows of tokens to a sheet: all that the scenario needs, and spares to the foot of the page."""
    theme = sheet.page.theme
    needed = [*_pcs(briefing, theme), *_tokens(briefing, theme)]
    made = 0

    def counted() -> Iterator[Token]:
        nonlocal made
        for token in chain(needed, _spares(briefing, theme)):
            yield token
            made += 1

    printed = 0
    for number, row in enumerate(token_art.rows(counted(), briefing.space_mm, sheet.room)):
        if printed >= len(needed) and (number > MOST_ROWS or sheet.measure(row) > sheet.left_over):
            return
        sheet.add(row)
        printed = made


def _pcs(briefing: Briefing, theme: Theme) -> Iterator[Token]:
    for member in sorted(briefing.party, key=lambda member: -member.size):
        caption = theme.plain("size_is", size=sizes.written(member.size))
        yield worded(member.name, caption, "allied_fill", member.size, edge="allied")


def _tokens(briefing: Briefing, theme: Theme) -> Iterator[Token]:
    for _ in range(max(1, briefing.real_markers)):
        yield worded("", theme.plain("objective"))
    for marker in briefing.markers:
        yield token_art.symbol(marker.label, is_site=False)
    for _ in briefing.markers[briefing.real_markers :]:
        yield worded("×", theme.plain("legend_decoy"))
    for site in briefing.sites:
        yield token_art.symbol(site.label, is_site=True)
    for site in briefing.sites:
        yield worded(theme.plain("done"), site.label, colour="range_close")
    if briefing.variant == "search":
        yield from islice(_spares(briefing, theme), SEARCH_TOKENS)


def _spares(briefing: Briefing, theme: Theme) -> Iterator[Token]:
    """Without end: the answers that the party can get or, where there are none, numbers for drones and the like."""
    if briefing.variant == "search":
        # Near finds the objective, so it needs no token.
        bands = [band for band in answers(max(briefing.by_sensors)) if band.name != NEAR.name]
        yield from cycle(_answer(band, theme) for band in bands)
    for number in count(1):
        yield worded(str(number), theme.plain("spare"))


def _answer(band: Band, theme: Theme) -> Token:
    if band.name == NO_SIGNAL:
        return worded(band_name(band, theme), theme.plain("search"))
    whole_band = search(band.nearest)  # not cut short by anyone's Sensors
    return worded(band_name(band, theme), span(whole_band), colour=f"range_{band.name}")
