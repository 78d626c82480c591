"""The GM's PDF for a sitrep: the cheat sheet, the keys, and under Recon the card that reveals the objective."""

from foxhunt.encounters.base import USUAL_SENSORS
from foxhunt.encounters.triangulate import key
from foxhunt.encounters.triangulate.board import band_name, site_name
from foxhunt.encounters.triangulate.deal import Deal
from foxhunt.encounters.triangulate.player import key_facts, measuring, rule_values, sensors_table
from foxhunt.encounters.triangulate.scenario import FOLLOW_ONS
from foxhunt.paper import flow, tables
from foxhunt.paper.furniture import fold_over
from foxhunt.paper.markup import bold, emphasised
from foxhunt.paper.page import Page
from foxhunt.paper.stationery import Stationery, noted
from foxhunt.paper.tables import Column
from foxhunt.paper.theme import Theme
from foxhunt.rules.triangulate import search

NOTICE = (
    "Foxhunt is not an official Lancer product; it is a third party work, and is not affiliated with Massif Press. "
    "Foxhunt is published via the Lancer Third Party License. Lancer is copyright Massif Press."
)


def pages(deal: Deal, stationery: Stationery) -> list[Page]:
    briefing = deal.setup.briefing
    reach = [
        page for sensors in briefing.by_sensors if briefing.markers for page in key.reach_key(deal, sensors, stationery)
    ]
    card = [_reveal_card(deal, stationery)] if briefing.sites else []
    return [*_cheat_sheet(deal, stationery), *reach, *key.distance_key(deal, stationery), *card]


def whereabouts(deal: Deal, theme: Theme) -> list[str]:
    briefing = deal.setup.briefing
    if briefing.markers:
        real = ", ".join(f"{marker.label} ({briefing.grid.names[marker.space]})" for marker in deal.real_markers)
        return [theme.words("real_are" if len(deal.real) > 1 else "real_is", markers=real)]
    kind = briefing.terrain[deal.objective]
    return [
        theme.words("objective_is", space=briefing.grid.names[deal.objective]),
        theme.words("ground_there", ground=theme.words(f"ground_{kind}")),
    ]


def roster(deal: Deal, theme: Theme) -> flow.Block:
    rows = [[bold(enemy.name), str(enemy.count), emphasised(enemy.notes)] for enemy in deal.setup.scenario.enemies]
    heads = [
        Column(theme.words("enemy"), 2, "left"),
        Column(theme.words("count"), 0.7),
        Column(theme.words("log_notes"), 6, "left"),
    ]
    return flow.stack(flow.heading(theme.words("roster")), tables.table(heads, rows)) if rows else flow.stack()


def _cheat_sheet(deal: Deal, stationery: Stationery) -> list[Page]:
    theme, briefing, scenario = stationery.theme, deal.setup.briefing, deal.setup.scenario
    variant, values = briefing.variant, rule_values(briefing)
    place, *details = whereabouts(deal, theme)
    knows = theme.say("enemy_knows" if deal.enemy_knows else "enemy_does_not_know")
    rolled = [theme.words("enemy_rolled")] * (scenario.enemy_knows == "rolled")
    follow_on = scenario.follow_on.strip()
    blocks = flow.stack(
        flow.panel(
            flow.para(place, theme.body * 1.5, "display", after=0.1),
            flow.para(" ".join([*details, knows, *rolled])),
        ),
        key_facts(briefing, theme),
        flow.beside(
            flow.stack(
                flow.heading(theme.words(f"{variant}_how")),
                flow.steps(theme.say(f"gm_{variant}_{step}", **values) for step in ("act", "look", "say")),
                _worked_example(deal, theme),
            ),
            flow.stack(
                flow.heading(theme.words("outcomes")),
                flow.para(theme.say(f"{variant}_victory", **values)),
                flow.para(theme.say("defeat", **values)),
                flow.para(theme.say(f"follow_{follow_on.lower()}"))
                if follow_on.lower() in FOLLOW_ONS
                else flow.story(follow_on),
                stationery.what_next(),
                measuring(briefing, theme),
            ),
            0.54,
        ),
        _checklist(deal, theme),
    )
    notes = flow.stack(flow.section(theme.words("gm_notes"), scenario.notes), roster(deal, theme))
    return stationery.one_page(
        theme.words("cheat_sheet"), blocks, lambda height: _tracker(deal, theme, height), notes, NOTICE
    )


def _tracker(deal: Deal, theme: Theme, height: float) -> flow.Block:
    briefing = deal.setup.briefing
    rounds = range(1, briefing.retreat_round + 1)
    heads = [Column(theme.words("retreat_round", number=n), 1.4) if n == rounds[-1] else Column(str(n)) for n in rounds]
    rows = [
        [theme.words("round_done")],
        [theme.words("site" if briefing.sites else "searched_from")],
        [theme.words("enemy")],
    ]

    def grids(room: flow.Room) -> list[flow.Slice]:
        runs = tables.shared_out(heads, int(room.width / theme.table / 5.5) - 2)
        forms = (tables.table([Column(theme.words("round"), 1.3, "left"), *run], rows, height) for run in runs)
        return flow.stack(flow.heading(theme.words("round_tracker")), *map(flow.together, forms))(room)

    return grids


def _worked_example(deal: Deal, theme: Theme) -> flow.Block:
    briefing = deal.setup.briefing
    if briefing.sites:
        return flow.stack()
    who, sensors = (
        (briefing.party[0].name, briefing.sensors(briefing.party[0]))
        if briefing.party
        else (theme.words("a_mech"), USUAL_SENSORS)
    )
    from_adz = briefing.grid.walk(briefing.zones.allied)
    space = min(from_adz, key=lambda space: (abs(deal.distances[space] - min(sensors, 7)), from_adz[space]))
    letters = ", ".join(marker.label for marker in deal.reached(space, sensors))
    real = ", ".join(marker.label for marker in deal.reached(space, sensors) if marker.space in deal.real)
    band, name = band_name(search(deal.distances[space], sensors), theme), briefing.grid.names[space]
    return flow.para(
        theme.say(
            f"gm_{briefing.variant}_example",
            who=who,
            sensors=sensors,
            space=name,
            distance=deal.distances[space],
            band=band,
            markers=letters,
            real=real,
        )
    )


def _checklist(deal: Deal, theme: Theme) -> flow.Block:
    briefing, names = deal.setup.briefing, deal.setup.briefing.grid.names
    sensors = flow.stack(
        flow.heading(theme.words("range_bands" if briefing.variant == "search" else "sensors")),
        sensors_table(briefing, theme),
    )
    if recon := deal.setup.scenario.recon:
        shares = (("site", 2.5), ("space", 0.9), ("site_finds", 6), ("done", 0.9))
        rows = [
            [f"{bold(site.label)}  {site_name(site, theme)}", names[site.space], emphasised(written.notes)]
            for site, written in zip(briefing.sites, recon.sites, strict=True)
        ]
        form = tables.table(tables.columns(theme, shares, "left"), rows, theme.table * 2.6)
        return flow.stack(flow.heading(theme.words("site_checklist")), form)
    if not briefing.markers:
        return sensors

    def markers(room: flow.Room) -> list[flow.Slice]:
        grids = (
            tables.table(
                [Column(theme.words("marker"), 1.5, "left"), *(Column(marker.label) for marker in run)],
                [
                    [theme.words("space"), *(names[marker.space] for marker in run)],
                    [
                        theme.words("truth"),
                        *(bold(theme.words("real")) if m.space in deal.real else theme.words("decoy") for m in run),
                    ],
                    [theme.words("revealed")],
                ],
                theme.table * 1.7,
                {(1, number) for number, marker in enumerate(run, 1) if marker.space in deal.real},
            )
            for run in tables.shared_out(briefing.markers, int(room.width / theme.table / 4.2) - 2)
        )
        return flow.stack(flow.heading(theme.words("markers")), *grids)(room)

    return flow.stack(markers, sensors)


def _reveal_card(deal: Deal, stationery: Stationery) -> Page:
    theme = stationery.theme
    page = noted(
        stationery.page(theme.words("reveal_card"), credit=theme.words("lancer_short")),
        flow.para(theme.say("reveal_card_note")),
    )
    sites = [site_name(site, theme) for site in deal.setup.briefing.sites]
    fold_over(
        page,
        page.body.inset(4),
        (theme.words("reveal_outside"), theme.words("reveal_when"), *sites),
        whereabouts(deal, theme),
    )
    return page
