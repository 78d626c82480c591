"""The GM's cheat sheet for a sitrep: the secret, how to run the game, and forms to keep track of it."""

from collections.abc import Sequence
from functools import partial

from foxhunt.encounters.seed_note import seed_note
from foxhunt.encounters.triangulate.gm.shared import enemy_knowledge, whereabouts
from foxhunt.encounters.triangulate.gm.tracker import columns_that_fit, round_tracker
from foxhunt.encounters.triangulate.players.rule_blocks import (
    defeat,
    house_note,
    key_facts,
    measuring,
    notice,
    party_table,
    rule_values,
)
from foxhunt.encounters.triangulate.players.words import band_name, site_cell
from foxhunt.encounters.triangulate.public.briefing import Briefing, Marker
from foxhunt.encounters.triangulate.scenario import Recon
from foxhunt.encounters.triangulate.secret.deal import Deal
from foxhunt.rules.triangulate import FARTHEST, search
from foxhunt.typeset import flow, tables
from foxhunt.typeset.markup import bold, emphasised
from foxhunt.typeset.page import Page
from foxhunt.typeset.sharing import shared_out
from foxhunt.typeset.stationery import Stationery
from foxhunt.typeset.tables import Column
from foxhunt.typeset.theme import Theme

SECRET_SIZE = 1.5  # in body sizes
HOW_TO_SHARE = 0.54  # of the page's width; the outcomes take the rest
EXAMPLE_DISTANCE = 7  # from the objective, where Sensors reach that far

# In table type sizes.
MARKER_COLUMN_WIDTH = 4.2
MARKER_ROW_HEIGHT = 1.7
SITE_ROW_HEIGHT = 2.6

# In widths of an ordinary column.
MARKER_LABEL_SHARE = 1.5
SITE_COLUMNS = (("site", 2.5), ("space", 0.9), ("site_finds", 6), ("done", 0.9))


def pages(deal: Deal, stationery: Stationery) -> list[Page]:
    """The cheat sheet: one page, unless the scenario's own text runs over."""
    theme = stationery.theme
    blocks = flow.stack(
        _secret(deal, theme),
        key_facts(deal.setup.briefing, theme),
        flow.beside(_how_to_run(deal, theme), _outcomes(deal, stationery), share=HOW_TO_SHARE),
        _checklist(deal, theme),
    )
    tracker = partial(round_tracker, deal, theme)
    notes = flow.section(theme.plain("gm_notes"), deal.setup.scenario.notes)
    foot = flow.stack(
        seed_note(deal.setup.seed, deal.number, theme),
        house_note(theme),
        notice(),
    )
    return stationery.one_page(theme.plain("cheat_sheet"), blocks, tracker, notes, foot)


def _secret(deal: Deal, theme: Theme) -> flow.Block:
    """A panel that says where the objective is, and whether the enemy knows."""
    place, *details = whereabouts(deal, theme)
    details.append(enemy_knowledge(deal, theme))
    if deal.setup.scenario.enemy_knows == "rolled":
        details.append(theme.plain("enemy_rolled"))
    return flow.panel(
        flow.para(place, theme.body * SECRET_SIZE, "display", after=0.1),
        flow.para(" ".join(details)),
    )


def _how_to_run(deal: Deal, theme: Theme) -> flow.Block:
    briefing = deal.setup.briefing
    values = rule_values(briefing, theme)
    steps = [theme.rich("gm_set_up" if briefing.variant == "search" else "gm_set_up_markers")]
    steps += [theme.rich(f"gm_{briefing.variant}_{step}", **values) for step in ("act", "look", "say")]
    blocks = [flow.heading(theme.plain(f"{briefing.variant}_how")), flow.steps(steps)]
    if not briefing.sites:
        blocks.append(_worked_example(deal, theme))
    return flow.stack(*blocks)


def _worked_example(deal: Deal, theme: Theme) -> flow.Block:
    """One Search by a mech that covers one space, and the answer that it gets in this deal."""
    briefing = deal.setup.briefing
    if small := [member for member in briefing.party if member.size <= 1]:
        who = small[0].name
        sensors = briefing.sensors(small[0])
    else:
        who = theme.plain("a_mech")
        sensors = max(briefing.by_sensors)
    space = _example_space(deal, min(sensors, EXAMPLE_DISTANCE))
    distance = deal.distances[space]
    reached = deal.reached([space], sensors)
    example = theme.rich(
        f"gm_{briefing.variant}_example",
        who=who,
        sensors=sensors,
        space=briefing.grid.names[space],
        distance=distance,
        band=band_name(search(distance, sensors), theme),
        markers=", ".join(marker.label for marker in reached),
        real=", ".join(marker.label for marker in reached if marker.space in deal.real),
    )
    return flow.para(example)


def _example_space(deal: Deal, distance: int) -> int:
    """Of the spaces about this far from the objective, the nearest to the Allied Deployment Zone."""
    briefing = deal.setup.briefing
    from_adz = briefing.grid.walk(briefing.zones.allied)
    return min(from_adz, key=lambda space: (abs(deal.distances[space] - distance), from_adz[space]))


def _outcomes(deal: Deal, stationery: Stationery) -> flow.Block:
    theme = stationery.theme
    briefing = deal.setup.briefing
    values = rule_values(briefing, theme)
    return flow.stack(
        flow.heading(theme.plain("outcomes")),
        flow.para(theme.rich(f"{briefing.variant}_victory", **values)),
        defeat(briefing, theme),
        _follow_on(deal, theme),
        stationery.what_next(),
        measuring(briefing, theme),
    )


def _follow_on(deal: Deal, theme: Theme) -> flow.Block:
    """What victory leads to: a sitrep that has its own page, or else the GM's own text."""
    if deal.follow_on:
        return flow.para(theme.rich("then_follow_on", sitrep=theme.plain(f"sitrep_{deal.follow_on.sitrep}")))
    return flow.story(deal.setup.scenario.follow_on.sitrep.strip())


def _checklist(deal: Deal, theme: Theme) -> flow.Block:
    """The tables that the GM looks things up in during play, which differ by variant."""
    briefing = deal.setup.briefing
    recon = deal.setup.scenario.recon
    if recon:
        return _site_checklist(briefing, recon, theme)
    if not briefing.markers:
        return party_table(briefing, theme)
    reaches_differ = len(briefing.by_sensors) > 1 or briefing.search_area == FARTHEST
    return flow.stack(_marker_checklist(deal, theme), party_table(briefing, theme) if reaches_differ else flow.stack())


def _site_checklist(briefing: Briefing, recon: Recon, theme: Theme) -> flow.Block:
    rows = [
        [site_cell(site, theme), briefing.grid.names[site.space], emphasised(written.notes)]
        for site, written in zip(briefing.sites, recon.sites, strict=True)
    ]
    columns = tables.columns(theme, SITE_COLUMNS, align="left")
    form = tables.table(columns, rows, row_height=theme.table * SITE_ROW_HEIGHT)
    return flow.stack(flow.heading(theme.plain("site_checklist")), form)


def _marker_checklist(deal: Deal, theme: Theme) -> flow.Block:
    """A column for each Decoy marker, in as many tables as the page's width calls for."""

    def slices(room: flow.Room) -> list[flow.Slice]:
        most = columns_that_fit(room, theme, MARKER_COLUMN_WIDTH)
        forms = [_marker_table(deal, run, theme) for run in shared_out(deal.setup.briefing.markers, most)]
        return flow.stack(flow.heading(theme.plain("markers")), *forms)(room)

    return slices


def _marker_table(deal: Deal, markers: Sequence[Marker], theme: Theme) -> flow.Block:
    columns = [Column(theme.plain("marker"), MARKER_LABEL_SHARE, "left")]
    spaces = [theme.plain("space")]
    truths = [theme.plain("truth")]
    rows = [spaces, truths, [theme.plain("revealed")]]
    truth_row = 1
    ringed = set()
    for column, marker in enumerate(markers, 1):
        columns.append(Column(marker.label))
        spaces.append(deal.setup.briefing.grid.names[marker.space])
        if marker.space in deal.real:
            truths.append(bold(theme.plain("real")))
            ringed.add((truth_row, column))
        else:
            truths.append(theme.plain("decoy"))
    return tables.table(columns, rows, row_height=theme.table * MARKER_ROW_HEIGHT, ringed=ringed)
