"""Searches that were made last time, as the GM lists them to resume a game."""

from foxhunt.encounters.party import USUAL_SENSORS
from foxhunt.encounters.triangulate.public.briefing import Search
from foxhunt.encounters.triangulate.scenario import Made, Triangulate
from foxhunt.errors import Problems, mistake, quoted, suggestion
from foxhunt.geometry.grids import Grid, spaces_named
from foxhunt.rules.triangulate import BANDS, FARTHEST, NO_SIGNAL, Band, answers, effective_sensors


def listed(scenario: Triangulate, grid: Grid, problems: Problems) -> tuple[Search, ...]:
    found = []
    for index, made in enumerate(scenario.searches):
        with problems.at("searches", index):
            found.append(Search(tuple(spaces_named(grid, [made.at])), made.by or "", _answer(scenario, made)))
    return tuple(found)


def area(scenario: Triangulate) -> int:
    """The farthest that a Search reaches, whatever the Sensors."""
    return scenario.decoy.area if scenario.decoy and scenario.decoy.area != "sensors" else FARTHEST


def _answer(scenario: Triangulate, made: Made) -> Band:
    if scenario.recon:
        raise mistake("Recon has no Searches", "remove them.")
    sensors = _sensors(scenario, made)
    if scenario.decoy:
        return Band("near", 0, sensors)
    if not made.answer:
        raise mistake("this Search has no answer", "add what you said, such as `answer: close`.")
    possible = answers(sensors) if scenario.party else [*answers(sensors), *BANDS]
    for band in possible:
        if band.name == made.answer:
            return band
    cause = f"Sensors {sensors} cannot give the answer {made.answer}"
    raise mistake(cause, "check the answer and who searched.", "answer")


def _sensors(scenario: Triangulate, made: Made) -> int:
    """Those of whoever searched or, where it makes no difference who did, the party's best."""
    members = [member for member in scenario.party if not made.by or member.name.lower() == made.by.lower()]
    if made.by and scenario.party and not members:
        fix = suggestion(made.by, [member.name for member in scenario.party])
        raise mistake(f"{quoted(made.by)} is not in the party", fix, "by")
    values = {min(effective_sensors(member.sensors, scenario.sensible_sensors), area(scenario)) for member in members}
    if len(values) > 1 and (scenario.decoy or made.answer == NO_SIGNAL):
        raise mistake("what this Search covered depends on who made it", "add `by: NAME`.")
    return max(values, default=min(USUAL_SENSORS, area(scenario)))
