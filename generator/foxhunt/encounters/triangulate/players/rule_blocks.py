"""The rules of a sitrep, in blocks that the players' briefing and the GM's pages share."""

from foxhunt.encounters.triangulate.players.words import NOTICE, band_name, span
from foxhunt.encounters.triangulate.public.briefing import Briefing
from foxhunt.rules import sizes
from foxhunt.rules.triangulate import BANDS, FARTHEST, NO_SIGNAL, answers
from foxhunt.typeset import flow, tables
from foxhunt.typeset.furniture import facts
from foxhunt.typeset.markup import bold
from foxhunt.typeset.tables import Column
from foxhunt.typeset.theme import Theme

CORE_SENSORS = (5, 8, 10, 15, 20)  # listed when there is no party


NO_SIGNAL_BAND = answers(sensors=0)[-1]


def key_facts(briefing: Briefing, theme: Theme) -> flow.Block:
    grid = briefing.grid
    size = theme.plain("map_squares" if grid.kind == "square" else "map_hexes", columns=grid.columns, rows=grid.rows)
    clock = (
        theme.plain("after_round", round=briefing.retreat_round) if briefing.retreat_round else theme.plain("no_clock")
    )
    return facts(
        [
            (theme.plain("fact_sitrep"), theme.plain(f"variant_{briefing.variant}")),
            (theme.plain("fact_map"), size),
            (theme.plain("fact_duration"), theme.plain(f"duration_{briefing.duration}")),
            (theme.plain("fact_retreat"), clock),
        ]
    )


def rule_values(briefing: Briefing, theme: Theme) -> dict[str, object]:
    """What the wording of the procedure may mention."""
    if briefing.search_area == FARTHEST:
        reach = theme.plain("reach_sensors")
    else:
        reach = theme.plain("reach_fixed" if _reach_is_fixed(briefing) else "reach_capped", spaces=briefing.search_area)
    return {
        "reach": reach,
        "round": briefing.retreat_round,
        "markers": len(briefing.markers),
        "real": briefing.real_markers,
        "sites": len(briefing.sites),
    }


def _reach_is_fixed(briefing: Briefing) -> bool:
    return set(briefing.by_sensors) == {briefing.search_area}


def defeat(briefing: Briefing, theme: Theme) -> flow.Block:
    return flow.para(
        theme.rich("defeat" if briefing.retreat_round else "defeat_no_clock", round=briefing.retreat_round)
    )


def house_note(theme: Theme) -> flow.Block:
    return flow.small_print(theme.rich("house_note"), after=0.2)


def notice() -> flow.Block:
    return flow.small_print(NOTICE)


def measuring(briefing: Briefing, theme: Theme) -> flow.Block:
    if briefing.sites:
        return flow.stack()
    phrases = ["search_limits", "measuring_note"]
    if briefing.grid.kind == "square":
        phrases.append("diagonals")
    if briefing.sensible_sensors and not _reach_is_fixed(briefing):
        phrases.append("sensible")
    if briefing.variant == "search" and briefing.likely:
        phrases.append("likely")
    values = {"nearest": briefing.likely.start, "farthest": briefing.likely.stop - 1}
    words = " ".join(theme.rich(phrase, **values) for phrase in phrases)
    return flow.stack(flow.heading(theme.plain("measuring")), flow.para(words))


def party_table(briefing: Briefing, theme: Theme) -> flow.Block:
    """Each mech's size and, under its heading, what its Search can hear."""
    mechs: dict[tuple[int, float], list[str]] = {}
    for member in briefing.party:
        mechs.setdefault((briefing.sensors(member), member.size), []).append(member.name)
    if not mechs and briefing.variant != "search":
        return flow.stack()
    bands = [*BANDS, NO_SIGNAL_BAND] if briefing.variant == "search" else []
    columns = [Column(theme.plain("who"), 2.4, "left")]
    columns += [Column(theme.plain("size"), 0.7)] if mechs else []
    columns += [] if briefing.sites else [Column(theme.plain("reach" if briefing.markers else "sensors"))]
    columns += [Column(band_name(band, theme), 1.2 if band.name == NO_SIGNAL else 1) for band in bands]
    rows = []
    for (sensors, size), names in sorted(mechs.items()) or [((sensors, 1), []) for sensors in CORE_SENSORS]:
        heard = {band.name: span(band) for band in answers(sensors)}
        cells = [sizes.written(size)] if mechs else []
        cells += [] if briefing.sites else [bold(sensors)]
        cells += [heard.get(band.name, "–") for band in bands]
        rows += [[bold(name or theme.plain("any_mech")), *cells] for name in tables.joined(names)]
    return flow.stack(flow.heading(theme.plain("range_bands" if bands else "party")), tables.table(columns, rows))
