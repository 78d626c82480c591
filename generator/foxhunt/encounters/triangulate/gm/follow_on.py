"""The follow-on sitrep on paper: the GM's page, the card that the players get at the find, and the rules in both."""

from functools import partial

from foxhunt.draw import shapes
from foxhunt.draw.sizes import Rect
from foxhunt.encounters.triangulate.gm import battle_map
from foxhunt.encounters.triangulate.gm.marks import object_label, secret_entries
from foxhunt.encounters.triangulate.players.rule_blocks import house_note
from foxhunt.encounters.triangulate.secret.deal import Deal
from foxhunt.encounters.triangulate.secret.follow_on import FollowOn
from foxhunt.maps import margins
from foxhunt.maps.battle.view import GridView
from foxhunt.rules.follow_ons import HAULS, POINTS_PER_PC
from foxhunt.typeset import flow, tables
from foxhunt.typeset.cards import CUT_DASH, CUT_WEIGHT
from foxhunt.typeset.furniture import facts, legend
from foxhunt.typeset.markup import bold
from foxhunt.typeset.page import Page
from foxhunt.typeset.sharing import shared_out
from foxhunt.typeset.stationery import Stationery, noted
from foxhunt.typeset.tables import Column
from foxhunt.typeset.theme import Theme

STEPS_SHARE = 0.56
ROUNDS_TO_TRACK = 8
MOST_POINTS_IN_A_ROW = 12
CARD_MARGIN = 12  # points
LEAST_MAP_HEIGHT = 130
CARD_TITLE = 2.2  # in body sizes
# In table type sizes.
SCORE_ROW = 3.0


def pages(deal: Deal, follow_on: FollowOn, stationery: Stationery) -> list[Page]:
    theme = stationery.theme
    opening = flow.stack(
        flow.panel(flow.para(theme.rich("follow_on_begins")), *map(flow.para, placements(deal, follow_on, theme))),
        rules(deal, follow_on, theme, for_gm=True),
        enemy_plan(follow_on, theme),
    )
    form = partial(tracks, deal, follow_on, theme)
    return stationery.one_page(title(follow_on, theme), opening, form, flow.stack(), house_note(theme))


def title(follow_on: FollowOn, theme: Theme) -> str:
    return theme.plain("follow_on_title", sitrep=theme.plain(f"sitrep_{follow_on.sitrep}"))


def enemy_plan(follow_on: FollowOn, theme: Theme) -> flow.Block:
    return flow.stack(flow.heading(theme.plain("follow_on_enemy")), flow.para(theme.rich(f"{follow_on.sitrep}_enemy")))


def placements(deal: Deal, follow_on: FollowOn, theme: Theme) -> list[str]:
    """Where its things go, in words."""
    grid = deal.setup.briefing.grid
    if follow_on.sitrep != "transport":
        spaces = (
            theme.plain("object_at", label=object_label(follow_on, number), space=grid.names[space])
            for number, space in enumerate(follow_on.objects)
        )
        return [theme.rich("objects_are", spaces="; ".join(spaces))]
    lines = [theme.rich("object_is", space=grid.names[deal.objective])]
    if follow_on.extraction:
        haul = min(deal.distances[space] for space in follow_on.extraction)
        spaces_named = ", ".join(grid.names[space] for space in follow_on.extraction)
        lines.append(theme.rich("extraction_is", spaces=spaces_named, distance=haul))
        lines += [theme.rich("haul_is_short")] if haul < HAULS[follow_on.duration].start else []
    return lines


def rules(deal: Deal, follow_on: FollowOn, theme: Theme, for_gm: bool = False) -> flow.Block:
    """How to play it and how it ends. None of this gives a place away."""
    sitrep = follow_on.sitrep
    values = {"points": follow_on.points, "partial": follow_on.partial_points, "objects": len(follow_on.objects)}
    steps = [theme.rich(f"{sitrep}_{step}", **values) for step in ("goal", "act", "then")]
    steps.append(theme.rich("objects_note"))
    endings = [f"{sitrep}_victory", "follow_on_rout", f"{sitrep}_partial", f"{sitrep}_defeat", "follow_on_retreat"]
    if follow_on.points == follow_on.partial_points:
        endings = [f"{sitrep}_victory", "follow_on_rout", "scored_defeat_when_short", "follow_on_retreat"]
    how = flow.stack(flow.heading(theme.plain("follow_on_how")), flow.steps(steps))
    ends = flow.stack(flow.heading(theme.plain("outcomes")), *(flow.para(theme.rich(key, **values)) for key in endings))
    return flow.stack(_facts(follow_on, theme) if for_gm else flow.stack(), flow.beside(how, ends, STEPS_SHARE))


def _facts(follow_on: FollowOn, theme: Theme) -> flow.Block:
    pairs = [
        (theme.plain("fact_sitrep"), theme.plain(f"sitrep_{follow_on.sitrep}")),
        (theme.plain("fact_duration"), theme.plain(f"duration_{follow_on.duration}")),
        (theme.plain("fact_pcs"), str(follow_on.pcs)),
    ]
    if follow_on.points:
        each = POINTS_PER_PC[follow_on.duration]
        pairs.append((theme.plain("fact_points"), theme.plain("points_for_party", points=follow_on.points, each=each)))
    return facts(pairs)


def tracks(deal: Deal, follow_on: FollowOn, theme: Theme, row_height: float) -> flow.Block:
    """The score or who has got out, and then what happens to each object in each round."""
    labels = [object_label(follow_on, number) for number in range(len(follow_on.objects))]
    rows = [[theme.rich("object_named", label=label)] for label in labels]
    if follow_on.sitrep == "transport":
        rows = [[theme.plain("object_is_in")], [theme.plain("handled_by")], [theme.plain("object_damage")]]
    columns = [Column(theme.plain("round"), 1.6, "left"), Column(theme.plain("round_of_the_find"))]
    columns += [Column(f"+{number}") for number in range(1, ROUNDS_TO_TRACK)]
    return flow.stack(
        _progress(deal, follow_on, theme),
        flow.heading(theme.plain(f"{follow_on.sitrep}_track")),
        tables.table(columns, [[theme.plain("round_number")], *rows], row_height),
    )


def _progress(deal: Deal, follow_on: FollowOn, theme: Theme) -> flow.Block:
    if follow_on.points:
        notes = {follow_on.partial_points: "score_partial", follow_on.points: "score_victory"}
        heads = [str(point) for point in range(1, follow_on.points + 1)]
        heads = [f"{head} {theme.plain(notes[n])}" if n in notes else head for n, head in enumerate(heads, 1)]
    else:
        party = deal.setup.briefing.party
        heads = [member.name for member in party] or [theme.plain("pc", number=n + 1) for n in range(follow_on.pcs)]
        heads.insert(0, theme.plain("the_object"))
    forms = (
        tables.table([Column(head) for head in run], [[]], theme.table * SCORE_ROW)
        for run in shared_out(heads, MOST_POINTS_IN_A_ROW if follow_on.points else MOST_POINTS_IN_A_ROW // 2)
    )
    return flow.stack(
        flow.heading(theme.plain("score" if follow_on.points else "extracted")), *map(flow.together, forms)
    )


def card(deal: Deal, follow_on: FollowOn, stationery: Stationery) -> list[Page]:
    """A sheet to hand over at the find: the rules, the score and a map."""
    theme = stationery.theme
    page = stationery.reading_page(theme.plain("follow_on_card"), credit=theme.plain("lancer_short"))
    noted(page, flow.para(theme.rich("follow_on_card_note")))
    words = flow.stack(
        flow.para(
            bold(theme.plain(f"{follow_on.sitrep}_headline")), theme.body * CARD_TITLE, colour="accent", after=0.1
        ),
        *map(flow.para, placements(deal, follow_on, theme)),
        rules(deal, follow_on, theme),
        _progress(deal, follow_on, theme),
        house_note(theme),
    )
    inner = page.body.inset(CARD_MARGIN)
    if flow.height_in(theme, words, inner) > inner.height:  # large type or a small page: the whole sheet is the card
        return (
            stationery.flow(theme.plain("follow_on_card"))
            .add(flow.para(theme.rich("follow_on_sheet_note")), words)
            .pages
        )
    page.paint(shapes.rect(page.body), stroke="ink", width=CUT_WEIGHT, dash=CUT_DASH)
    _map(deal, page, inner._replace(top=flow.put(page, words, inner) + CARD_MARGIN / 2))
    return [page]


def _map(deal: Deal, page: Page, box: Rect) -> None:
    """Only if there is room for one that can be read."""
    theme, grid = page.theme, deal.setup.briefing.grid
    key = legend(list(secret_entries(deal, theme, enemies=False)))
    room = box._replace(bottom=box.bottom - flow.height_in(theme, key, box))
    if room.height < LEAST_MAP_HEIGHT:
        return
    view = GridView.fitting(grid, grid.spaces, room.inset(margins.edge_width(theme)))
    battle_map.draw(deal, page, view, enemies=False, pale=False, marked=False)
    view.coordinates(page)
    flow.put(page, key, box._replace(top=view.frame.bottom + margins.edge_width(theme)))
