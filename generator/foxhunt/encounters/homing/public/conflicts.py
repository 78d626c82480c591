"""Settings of a hunt that are each sound, but cannot go together."""

from collections.abc import Sequence

from foxhunt import limits
from foxhunt.encounters.homing.public.skills import skill_of, system_of
from foxhunt.encounters.homing.scenario.hunt import Homing
from foxhunt.encounters.homing.scenario.play import Clue, Event, Taken
from foxhunt.encounters.party import Member
from foxhunt.errors import Problems, mistake, quoted
from foxhunt.rules.systems import PUBLISHED
from foxhunt.rules.turns import NEEDS_A_GM
from foxhunt.worlds.names import search_key


def refuse(scenario: Homing, problems: Problems) -> None:
    for check in (_places, _system, _beacons, _signals, _events, _rival, _solo):
        check(scenario, problems)


def _places(scenario: Homing, problems: Problems) -> None:
    """A place that one entry keeps for the GM must not be put on the players' maps by another."""
    secret = {search_key(place.name) for place in scenario.places if place.gm_only}
    hidden = {search_key(place.name) for place in scenario.places if place.hide}
    for index, place in enumerate(scenario.places):
        name = search_key(place.name)
        shows_it = not (place.hide or place.gm_only)
        kept_off_elsewhere = name in secret or (name in hidden and place.rename)
        if shows_it and kept_off_elsewhere:
            cause = f"this would show {quoted(place.name)}, which another entry keeps off the players' maps"
            problems.add(cause, "say all about a place in one entry.", "places", index)


def _system(scenario: Homing, problems: Problems) -> None:
    name = scenario.system.name
    for key in ("base_target", "check_dice"):
        if name != PUBLISHED and key in scenario.rule.model_fields_set:
            problems.add(f"the {name} system sets this", "remove it, or remove `system`.", "rule", key)
    allowed = system_of(scenario).skills
    lists: dict[str, Sequence[Member | Clue]] = {"party": scenario.party, "clues": scenario.clues}
    for key, rollers in lists.items():
        for index, roller in enumerate(rollers):
            if skill_of(roller, scenario) not in allowed:
                cause = f"{roller.skill} is outside the limits of {allowed[0]} to {allowed[-1]} in the {name} system"
                problems.add(cause, "change it, or choose another `system`.", key, index, "skill")


def _beacons(scenario: Homing, problems: Problems) -> None:
    beacons = scenario.all_beacons
    if scenario.beacons and "beacon" in scenario.model_fields_set:
        problems.add("beacon and beacons cannot be used together", "list them all under `beacons`.", "beacon")
    if all(beacon.decoy for beacon in beacons):
        fix = "write `beacons: [random, decoy]` for one of each."
        problems.add("there is no real beacon", fix, *scenario.beacon_key(0))
    for index, beacon in enumerate(beacons):
        if "every" in beacon.model_fields_set and not beacon.moves:
            problems.add("every goes with moves", "add `moves: 50 km`.", *scenario.beacon_key(index), "every")
        elif beacon.moves and beacon.every >= scenario.turn_limit:
            cause = f"the hunt ends after turn {scenario.turn_limit}, before this beacon would move"
            problems.add(cause, "make `every` smaller.", *scenario.beacon_key(index), "moves")
    key_maps = sum(len(beacon.first_turns(scenario.turn_limit)) for beacon in beacons)
    if key_maps > limits.KEY_MAPS:
        cause = f"this needs {key_maps} key maps, past the limit of {limits.KEY_MAPS}"
        problems.add(cause, "make `every` larger, or the hunt shorter.", *scenario.beacon_key(0))


def _signals(scenario: Homing, problems: Problems) -> None:
    lists: dict[str, Sequence[Taken | Clue]] = {"readings": scenario.readings, "clues": scenario.clues}
    for key, readings in lists.items():
        for index, reading in enumerate(readings):
            if reading.signal > len(scenario.all_beacons):
                cause = f"this hunt has no signal {reading.signal}"
                problems.add(cause, "there is one for each of the `beacons`.", key, index, "signal")


def _events(scenario: Homing, problems: Problems) -> None:
    for index, event in enumerate(scenario.events):
        with problems.at("events", index):
            _event(event, scenario.turn_limit)


def _event(event: Event, turns: int) -> None:
    if event.random:
        if event.model_fields_set != {"random"}:
            raise mistake("random draws a whole set, and takes no other setting", "give it an entry of its own.")
    elif (event.turn is None) == (event.at is None):
        raise mistake("an event happens either on a turn or at a place", "give it `turn` or `at`, but not both.")
    elif event.turn and event.turn > turns:
        raise mistake(f"the hunt ends after turn {turns}", "choose an earlier turn, or add `turns`.", "turn")
    elif event.turn and (event.within or event.shown):
        raise mistake("within and shown go with a place", "remove them, or write `at` in place of `turn`.")


def _rival(scenario: Homing, problems: Problems) -> None:
    if scenario.rival and (scenario.rival.arrives or 0) > scenario.turn_limit:
        fix = "choose an earlier turn, or add `turns`."
        problems.add(f"the hunt ends after turn {scenario.turn_limit}", fix, "rival", "arrives")


def _solo(scenario: Homing, problems: Problems) -> None:
    """The booklet has each band ready rolled, and one hiding place to fold away."""
    if not scenario.solo:
        return
    fix = "remove it, or write `solo: no`."
    for key in ("jobs", "linger"):
        if getattr(scenario, key):
            problems.add(f"a solo booklet cannot run `{key}`, since its rolls are already made", fix, key)
    if len(scenario.beacons) > 1:
        problems.add("a solo booklet cannot run several `beacons`, or a false one", fix, "beacons")
    for index, event in enumerate(scenario.events):
        if event.effect in NEEDS_A_GM:
            problems.add(f"a solo booklet cannot run the effect `{event.effect}`", fix, "events", index, "effect")
