"""A sitrep as a gamebook. Every entry is a code of the same length, so a find looks like any other."""

from foxhunt.encounters import gamebook
from foxhunt.encounters.triangulate.board import band_name, site_name
from foxhunt.encounters.triangulate.deal import Deal
from foxhunt.encounters.triangulate.gm import NOTICE, roster, whereabouts
from foxhunt.geometry.grids import column_name
from foxhunt.paper import flow, tables
from foxhunt.paper.markup import bold
from foxhunt.paper.page import Page
from foxhunt.paper.stationery import Stationery
from foxhunt.paper.tables import Column
from foxhunt.paper.theme import Theme
from foxhunt.rules.dice import Stream
from foxhunt.rules.triangulate import FARTHEST, answers, search

RECON_ENTRIES = 240
SHARE_RANGE = 100


def pages(deal: Deal, stationery: Stationery) -> list[Page]:
    stream = Stream(deal.setup.seed, "entries", deal.number)
    booklet = _recon(deal, stream, stationery) if deal.setup.briefing.sites else _searches(deal, stream, stationery)
    return [*booklet, gamebook.solution_page(whereabouts(deal, stationery.theme), stationery, NOTICE)]


def _opening(deal: Deal, stationery: Stationery, *blocks: flow.Block) -> list[Page]:
    theme, variant = stationery.theme, deal.setup.briefing.variant
    sheet = stationery.flow(theme.words("file_booklet"), cover=True).add(
        flow.panel(flow.para(theme.say("solo_intro"))),
        flow.heading(theme.words(f"{variant}_how")),
        flow.steps(theme.say(f"solo_{variant}_{step}") for step in ("index", "entry", "find")),
        *blocks,
        flow.heading(theme.words("solo_enemy")),
        flow.para(theme.say("solo_enemy_note")),
        roster(deal, theme),
    )
    heads = [Column(theme.words(key), share) for key, share in (("round", 1), ("entry", 1), ("log_notes", 7))]
    tables.log(sheet, theme.words("solo_log"), heads, [[""]] * 3, open_ended=True)
    return sheet.pages


def _searches(deal: Deal, stream: Stream, stationery: Stationery) -> list[Page]:
    """Each Sensors value has its own entries, so that no one reads further than their mech can hear."""
    theme, briefing = stationery.theme, deal.setup.briefing
    grid, count = briefing.grid, len(briefing.grid.spaces)
    numbers, entries, indexes = gamebook.entry_numbers(count * len(briefing.by_sensors), stream), {}, []
    for place, (sensors, names) in enumerate(briefing.by_sensors.items()):
        own = numbers[place * count : (place + 1) * count]
        for space, number in enumerate(own):
            entries[number] = (
                _decoy_code(deal, space, sensors, stream) if briefing.markers else _band_code(deal, space, sensors)
            )
        note = theme.say("solo_space_index", who=", ".join(names) or theme.words("any_mech"))
        indexes += gamebook.index_pages(grid, own, theme.words("solo_sensors_index", sensors=sensors), note, stationery)
    meanings = _meanings(deal, theme)
    heads = [Column(theme.words("code"), 1, "left"), *(Column(code) for code in meanings)]
    key = tables.table(
        heads, [[theme.words("marker" if briefing.markers else "answer"), *map(bold, meanings.values())]]
    )
    note = theme.say("solo_codes", codes=" · ".join(f"{code} {meaning}" for code, meaning in meanings.items()))
    note += f" {theme.say('solo_other_codes')}" * bool(briefing.markers)
    return [*_opening(deal, stationery, key), *indexes, *gamebook.entry_pages(entries, note, stationery)]


def _meanings(deal: Deal, theme: Theme) -> dict[str, str]:
    if markers := deal.setup.briefing.markers:
        return {str(11 + number): marker.label for number, marker in enumerate(markers)}
    return {str(number): band_name(band, theme) for number, band in enumerate(answers(FARTHEST - 1), 1)}


def _band_code(deal: Deal, space: int, sensors: int) -> str:
    return str([band.name for band in answers(FARTHEST - 1)].index(search(deal.distances[space], sensors).name) + 1)


def _decoy_code(deal: Deal, space: int, sensors: int, stream: Stream) -> str:
    """The real markers in reach, padded with numbers that stand for none."""
    markers = deal.setup.briefing.markers
    codes = [11 + markers.index(marker) for marker in deal.reached(space, sensors) if marker.space in deal.real]
    codes += [stream.between(11 + len(markers), 29) for _ in range(len(deal.real) - len(codes))]
    return " ".join(map(str, stream.shuffled(codes)))


def _recon(deal: Deal, stream: Stream, stationery: Stationery) -> list[Page]:
    """The sites' numbers add up to the objective's column and row. Short of all of them, they say nothing."""
    theme, briefing = stationery.theme, deal.setup.briefing
    numbers, sites = gamebook.entry_numbers(RECON_ENTRIES, stream), briefing.sites
    shares = [[stream.below(SHARE_RANGE) for _ in range(2)] for _ in numbers]
    for axis, index in enumerate(briefing.grid.cell(deal.objective)):
        shares[0][axis] = (index + 1 - sum(share[axis] for share in shares[1 : len(sites)])) % SHARE_RANGE
    heads = [
        Column(theme.words("site"), 4, "left"),
        *(Column(theme.words(key), 1.3) for key in ("entry", "first_number", "second_number")),
    ]
    rows = [
        [f"{bold(site.label)}  {site_name(site, theme)}", number] for site, number in zip(sites, numbers, strict=False)
    ]
    letters = "  ".join(f"{column + 1}\xa0{bold(column_name(column))}," for column in range(briefing.grid.columns))[:-1]
    opening = _opening(
        deal,
        stationery,
        tables.table(heads, [*rows, [bold(theme.words("total"))]], theme.table * 2.4),
        flow.para(theme.say("column_numbers", letters=letters), theme.table, "narrow"),
    )
    entries = {number: f"{first:02} {second:02}" for number, (first, second) in zip(numbers, shares, strict=True)}
    return [*opening, *gamebook.entry_pages(entries, theme.say("solo_recon_entries"), stationery)]
