"""A sitrep as a gamebook. Every entry is a code of the same length, so a find looks like any other."""

from foxhunt.chance import Stream
from foxhunt.encounters import gamebook
from foxhunt.encounters.triangulate.gm import enemy_sheet, follow_on, tokens
from foxhunt.encounters.triangulate.gm.shared import enemy_knowledge, whereabouts
from foxhunt.encounters.triangulate.gm.tracker import round_tracker
from foxhunt.encounters.triangulate.players.rule_blocks import defeat, house_note, rule_values
from foxhunt.encounters.triangulate.players.words import NOTICE, band_name, site_cell
from foxhunt.encounters.triangulate.public.briefing import Briefing
from foxhunt.encounters.triangulate.secret.deal import Deal
from foxhunt.geometry.grids import column_name
from foxhunt.rules import sizes
from foxhunt.rules.sizes import Stance
from foxhunt.rules.triangulate import FARTHEST, answers, search
from foxhunt.typeset import flow, tables
from foxhunt.typeset.markup import bold, unmarked
from foxhunt.typeset.page import Page
from foxhunt.typeset.stationery import Stationery
from foxhunt.typeset.tables import Column
from foxhunt.typeset.theme import Theme

ANSWERS = answers(FARTHEST - 1)  # all that any Search can be told
BAND_CODES = {band.name: code for code, band in enumerate(ANSWERS, 1)}
FARTHEST_MISS = 3  # how far past the end of the list of markers a code may point
RECON_ENTRIES = 240
SHARE_RANGE = 100  # shares have two digits, and so do their sums
SITE_ROW_HEIGHT = 2.4  # in table type sizes


def pages(deal: Deal, stationery: Stationery) -> list[Page]:
    """The whole booklet: how to play, any indexes, the entries, and the folded solution."""
    stream = Stream(deal.setup.seed, "entries", deal.number)
    if deal.setup.briefing.sites:
        booklet = _recon_booklet(deal, stream, stationery)
    else:
        booklet = _search_booklet(deal, stream, stationery)
    theme = stationery.theme
    secrets = whereabouts(deal, theme)
    if deal.follow_on:
        secrets += map(unmarked, follow_on.placements(deal, deal.follow_on, theme))
    solution = gamebook.solution_page(secrets, stationery, NOTICE)
    roster = flow.stack(flow.para(theme.rich("solo_enemy_note")), enemy_sheet.roster(deal, theme, with_positions=False))
    enemy = tokens.pages(deal, stationery, theme.plain("enemy_sheet"), roster)
    return [*booklet, *enemy, *_sequel(deal, stationery), solution]


def _sequel(deal: Deal, stationery: Stationery) -> list[Page]:
    """What follows the find, with nothing that says where."""
    theme, own_text = stationery.theme, deal.setup.scenario.follow_on.sitrep.strip()
    if not deal.follow_on:
        return (
            stationery.flow(theme.plain("after_the_find")).add(flow.story(own_text)).rule_off().pages
            if own_text
            else []
        )
    sheet = stationery.flow(follow_on.title(deal.follow_on, theme)).add(
        flow.panel(flow.para(theme.rich("solo_follow_on"))),
        follow_on.rules(deal, deal.follow_on, theme, for_gm=True),
        follow_on.enemy_plan(deal.follow_on, theme),
        follow_on.tracks(deal, deal.follow_on, theme, theme.table * SITE_ROW_HEIGHT),
    )
    return sheet.rule_off(house_note(theme)).pages


def _opening(deal: Deal, stationery: Stationery, *aids: flow.Block) -> list[Page]:
    """How to play, then the given aids, then how to run the enemy."""
    theme = stationery.theme
    variant = deal.setup.briefing.variant
    values = rule_values(deal.setup.briefing, theme)
    steps = [theme.rich(f"solo_{variant}_{step}", **values) for step in ("index", "entry", "find")]
    plan = "solo_enemy_guards" if deal.enemy_knows else "solo_enemy_hunts"
    enemy = flow.stack(
        flow.heading(theme.plain("solo_enemy")),
        flow.para(f"{enemy_knowledge(deal, theme)} {theme.rich(plan)}"),
        round_tracker(deal, theme, theme.table * SITE_ROW_HEIGHT),
        defeat(deal.setup.briefing, theme),
        house_note(theme),
    )
    return gamebook.opening_pages("solo_intro", theme.plain(f"{variant}_how"), steps, stationery, *aids, enemy)


def _search_booklet(deal: Deal, stream: Stream, stationery: Stationery) -> list[Page]:
    """The pages for a game of Searches, with or without Decoy: an entry for each space, reach and stance."""
    theme = stationery.theme
    briefing = deal.setup.briefing
    entries = {}
    indexes = []
    searchers, count = _searchers(briefing), len(briefing.grid.spaces)
    all_numbers = gamebook.entry_numbers(count * len(searchers), stream)
    for place, ((sensors, stance), names) in enumerate(searchers.items()):
        numbers = all_numbers[place * count : (place + 1) * count]
        for space, number in enumerate(numbers):
            mech = sizes.covered(briefing.grid, space, stance)
            if briefing.markers:
                entries[number] = _decoy_code(deal, mech, sensors, stream)
            else:
                entries[number] = _band_code(deal, mech, sensors)
        indexes += _index(briefing, sensors, stance, names, numbers, stationery)

    if briefing.markers:
        opening = _opening(deal, stationery)
        note = theme.rich("solo_decoy_codes")
    else:
        meanings = {BAND_CODES[band.name]: band_name(band, theme) for band in ANSWERS}
        opening = _opening(deal, stationery, _code_table(meanings, theme))
        note = theme.rich("solo_codes", codes=" · ".join(f"{code} {name}" for code, name in meanings.items()))
    return [*opening, *indexes, *gamebook.entry_pages(entries, note, stationery)]


def _searchers(briefing: Briefing) -> dict[tuple[int, Stance], list[str]]:
    """Who uses each index. Every reach and stance has its own, so that no one learns more than the rule gives."""
    found: dict[tuple[int, Stance], list[str]] = {}
    for member in briefing.party:
        for stance in sizes.stances(briefing.grid, member.size):
            found.setdefault((briefing.sensors(member), stance), []).append(member.name)
    return dict(sorted(found.items())) or {(max(briefing.by_sensors), sizes.SINGLE): []}


def _index(
    briefing: Briefing, sensors: int, stance: Stance, names: list[str], numbers: list[str], stationery: Stationery
) -> list[Page]:
    theme = stationery.theme
    name = theme.plain("solo_reach_index" if briefing.markers else "solo_sensors_index", sensors=sensors)
    note = theme.rich("solo_space_index", who=", ".join(names) or theme.plain("any_mech"))
    if stance != sizes.SINGLE:
        anchor = theme.plain(f"anchor_{stance.anchor}")
        name = theme.plain("solo_size_index", name=name, size=stance.size, anchor=anchor)
        note += " " + theme.rich(
            "solo_anchor" if stance.anchor in ("corner", "middle") else "solo_point", anchor=anchor
        )
    return gamebook.index_pages(briefing.grid, numbers, name, note, stationery)


def _code_table(meanings: dict[int, str], theme: Theme) -> flow.Block:
    columns = [Column(theme.plain("code"), align="left")]
    columns += [Column(str(code)) for code in meanings]
    row = [theme.plain("answer"), *map(bold, meanings.values())]
    return tables.table(columns, [row])


def _band_code(deal: Deal, mech: list[int], sensors: int) -> str:
    band = search(deal.distance_from(mech), sensors)
    return str(BAND_CODES[band.name])


def _decoy_code(deal: Deal, mech: list[int], sensors: int, stream: Stream) -> str:
    """For each real marker, its place among the markers that this Search reaches, or a place past their end.

    A marker's own letter, recurring down the page, would give it away.
    """
    reached = deal.reached(mech, sensors)
    codes = [place for place, marker in enumerate(reached, 1) if marker.space in deal.real]
    while len(codes) < len(deal.real):
        codes.append(len(reached) + stream.between(1, FARTHEST_MISS))
    return " ".join(f"{code:02}" for code in stream.shuffled(codes))


def _recon_booklet(deal: Deal, stream: Stream, stationery: Stationery) -> list[Page]:
    """The pages for Recon: an entry of two numbers for each site, lost among many that mean nothing."""
    theme = stationery.theme
    briefing = deal.setup.briefing
    numbers = gamebook.entry_numbers(RECON_ENTRIES, stream)
    shares = _recon_shares(deal, stream)
    entries = {number: f"{first:02} {second:02}" for number, (first, second) in zip(numbers, shares, strict=True)}
    opening = _opening(deal, stationery, _site_form(briefing, numbers, theme), _column_numbers(briefing, theme))
    return [*opening, *gamebook.entry_pages(entries, theme.rich("solo_recon_entries"), stationery)]


def _recon_shares(deal: Deal, stream: Stream) -> list[list[int]]:
    """A pair of numbers for every entry. The sites' pairs come first, and add up to the objective's column and row.

    Short of all the sites, they say nothing.
    """
    briefing = deal.setup.briefing
    shares = [[stream.below(SHARE_RANGE), stream.below(SHARE_RANGE)] for _ in range(RECON_ENTRIES)]
    first_site, *other_sites = shares[: len(briefing.sites)]
    for axis, index in enumerate(briefing.grid.cell(deal.objective)):
        total = index + 1  # players count columns and rows from 1
        first_site[axis] = (total - sum(share[axis] for share in other_sites)) % SHARE_RANGE
    return shares


def _site_form(briefing: Briefing, numbers: list[str], theme: Theme) -> flow.Block:
    """Each site's entry, with boxes in which to copy and add up its numbers."""
    columns = [Column(theme.plain("site"), share=4, align="left")]
    columns += [Column(theme.plain(key), share=1.3) for key in ("entry", "first_number", "second_number")]
    rows = [[site_cell(site, theme), number] for site, number in zip(briefing.sites, numbers, strict=False)]
    rows.append([bold(theme.plain("total"))])
    return tables.table(columns, rows, row_height=theme.table * SITE_ROW_HEIGHT)


def _column_numbers(briefing: Briefing, theme: Theme) -> flow.Block:
    """Which of the map's column letters each total stands for."""
    pairs = [f"{column + 1}\xa0{bold(column_name(column))}" for column in range(briefing.grid.columns)]
    return flow.para(theme.rich("column_numbers", letters=",  ".join(pairs)), theme.table, "narrow")
