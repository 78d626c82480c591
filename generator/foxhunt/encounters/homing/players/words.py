"""A hunt's numbers and facts in words, as both the players' pages and the GM's give them."""

import math
from fractions import Fraction

from foxhunt.encounters.homing.public.briefing import Band, Briefing
from foxhunt.geometry.arrays import Floats
from foxhunt.geometry.units import plain
from foxhunt.rules.turns import JOB_TARGET
from foxhunt.typeset import flow
from foxhunt.typeset.furniture import facts
from foxhunt.typeset.theme import Theme

SIGNAL_NUMBERS = ("I", "II", "III", "IV")  # nothing else on the pages is numbered this way


def unit_name(briefing: Briefing, theme: Theme) -> str:
    return briefing.unit.name if briefing.unit.is_own else theme.plain(f"unit_{briefing.unit.name}")


def distance(briefing: Briefing, theme: Theme, km: float | Fraction) -> str:
    """A distance and its unit, which no line break can part."""
    number, unit = briefing.number(km), briefing.unit
    name = unit_name(briefing, theme)
    if number == "1":
        name = unit.one if unit.is_own else theme.plain(f"unit_{unit.one}")
    return f"{number}\N{NO-BREAK SPACE}{name}"


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−")


def written_skill(briefing: Briefing, skill: int) -> str:
    return str(skill) if briefing.check.system.rolls_under else signed(skill)


def written_result(briefing: Briefing, result: int) -> str:
    """A check's result. In a system that rolls under, it is signed: + for made by, and − for missed by."""
    return signed(result) if briefing.check.system.rolls_under else str(result).replace("-", "−")


def written_target(briefing: Briefing, total: int) -> str:
    return written_result(briefing, briefing.check.system.results(total)[0])


def for_system(briefing: Briefing, key: str) -> str:
    """The key of a phrase about rolling, in the form that this hunt's system needs."""
    return f"{key}_under" if briefing.check.system.rolls_under else key


def rival_name(briefing: Briefing, theme: Theme) -> str:
    return briefing.extras.rival_name or theme.plain("rival_name")


def band_label(briefing: Briefing, band: Band) -> str:
    """A band's ends, after its signal's number if there are several."""
    ends = written_ends(briefing, band)
    return f"{SIGNAL_NUMBERS[band.signal]} · {ends}" if briefing.extras.signals > 1 else ends


def written_ends(briefing: Briefing, band: Band) -> str:
    """A band in the scenario's unit, such as "193–239"."""
    unit_km = briefing.unit.km
    return f"{plain(band.low / unit_km)}–{plain(band.high / unit_km)}"


def dot_name(briefing: Briefing, position: Floats) -> str:
    """The name of the dot nearest a position."""
    return briefing.lattice.grid.names[briefing.lattice.nearest(position)]


def credit(briefing: Briefing, theme: Theme) -> str:
    """The line that credits the map's data, or nothing for a world that needs none."""
    key = briefing.world.credit
    return theme.plain(key) if key else ""


def error_range(briefing: Briefing) -> dict[str, int]:
    """The least and the most that a failed reading runs long, in percent."""
    rolls = briefing.rule.error_dice.results
    percent = briefing.rule.error_percent
    return {"least": rolls[0] * percent, "most": rolls[-1] * percent}


def turn_values(briefing: Briefing, theme: Theme) -> dict[str, object]:
    """The values for the placeholders in the wording of a turn."""
    system = briefing.check.system
    move_in_dots = briefing.move_km / briefing.spacing_km
    readings = "one_reading" if briefing.readings_per_turn == 1 else "readings"
    dice = str(system.dice).removeprefix("1") if system.dice.count == 1 else system.dice
    return {
        "move": distance(briefing, theme, briefing.move_km),
        "dots": math.floor(move_in_dots),
        "diagonal": math.floor(move_in_dots / math.sqrt(2)),
        "short": distance(briefing, theme, briefing.short_move_km),
        "short_dots": briefing.short_move_km // briefing.spacing_km,
        "long": distance(briefing, theme, briefing.long_move_km),
        "long_dots": briefing.long_move_km // briefing.spacing_km,
        "hopeless": distance(briefing, theme, briefing.hopeless_km),
        "find": distance(briefing, theme, briefing.find_radius_km),
        "turns": briefing.turns,
        "dice": dice,
        "skill": briefing.skill_name or theme.plain("skill_word"),
        "need": theme.plain(for_system(briefing, "jobs_need"), dice=dice, target=written_target(briefing, JOB_TARGET)),
        "rival": rival_name(briefing, theme),
        "readings": theme.plain(readings, count=briefing.readings_per_turn),
        "unit": unit_name(briefing, theme),
        **error_range(briefing),
    }


def key_facts(briefing: Briefing, theme: Theme) -> flow.Block:
    """A row of boxes for the zone, the start, the move, the find radius and the turns."""
    pairs = []
    if briefing.zone_name:
        pairs.append((theme.plain("legend_zone"), briefing.zone_name))
    pairs += [
        (theme.plain("start"), _start(briefing, theme)),
        (theme.plain("fact_move"), distance(briefing, theme, briefing.move_km)),
        (theme.plain("fact_find"), distance(briefing, theme, briefing.find_radius_km)),
        (theme.plain("fact_turns"), str(briefing.turns)),
    ]
    return facts(pairs)


def _start(briefing: Briefing, theme: Theme) -> str:
    if not briefing.start:
        return theme.plain("any_dot")
    return theme.plain("named_dot", name=briefing.start.name, dot=dot_name(briefing, briefing.start.position))
