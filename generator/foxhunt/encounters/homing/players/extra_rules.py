"""The optional rules of a hunt, as the players read them."""

from collections.abc import Iterator

from foxhunt.encounters.homing.players.words import SIGNAL_NUMBERS, distance, dot_name, turn_values
from foxhunt.encounters.homing.public.briefing import Briefing
from foxhunt.rules.turns import JOBS, RINGS_FALSE_WITHIN
from foxhunt.typeset import flow, tables
from foxhunt.typeset.markup import bold
from foxhunt.typeset.tables import Column
from foxhunt.typeset.theme import Theme


def blocks(briefing: Briefing, theme: Theme) -> flow.Block:
    """A section for those that this hunt uses, and one for its jobs."""
    found = []
    if rules := list(_rules(briefing, theme)):
        found += [flow.heading(theme.plain("this_hunt")), flow.bullets(rules)]
    if briefing.extras.jobs:
        found.append(_jobs(briefing, theme))
    return flow.stack(*found)


def _rules(briefing: Briefing, theme: Theme) -> Iterator[str]:
    extras = briefing.extras
    values = turn_values(briefing, theme)
    if extras.signals > 1:
        yield theme.rich(
            "rule_signals_false" if extras.false_signals else "rule_signals",
            count=extras.signals,
            real=extras.real_signals,
            numbers=", ".join(SIGNAL_NUMBERS[: extras.signals]),
            tell=distance(briefing, theme, briefing.move_km * RINGS_FALSE_WITHIN),
        )
    if extras.drift:
        yield theme.rich(
            "rule_drift_several" if extras.signals > 1 else "rule_drift",
            distance=distance(briefing, theme, extras.drift.km),
            turns=", ".join(str(turn) for turn in range(1, briefing.turns) if extras.drift.follows(turn)),
        )
    if extras.has_rival:
        yield theme.rich("rule_rival", **values)
    if extras.sites:
        places = [site.place for site in extras.sites]
        names = [theme.plain("named_dot", name=place.name, dot=dot_name(briefing, place.position)) for place in places]
        yield theme.rich("rule_sites", sites=", ".join(names))
    if extras.linger:
        yield theme.rich("rule_linger", **values)
    if extras.has_events:
        yield theme.rich("rule_moves", **values)


def _jobs(briefing: Briefing, theme: Theme) -> flow.Block:
    values = turn_values(briefing, theme)
    columns = [Column(theme.plain("job"), share=1, align="left"), Column(theme.plain("job_success"), 2, "left")]
    rows = [
        [
            f"{bold(theme.plain(f'job_{job}'))}: {theme.plain(f'job_{job}_does')}",
            theme.rich(f"job_{job}_gives", **values),
        ]
        for job in JOBS
    ]
    note = flow.para(theme.rich("jobs_note", **values))
    return flow.stack(flow.heading(theme.plain("jobs")), note, flow.together(tables.table(columns, rows)))
