"""The game system that a scenario asks for, and its characters' skills in that system."""

from foxhunt.encounters.homing.scenario.hunt import Homing
from foxhunt.encounters.homing.scenario.play import Clue
from foxhunt.encounters.party import Member
from foxhunt.rules.systems import PUBLISHED, SYSTEMS, System


def system_of(scenario: Homing) -> System:
    system = SYSTEMS[scenario.system.name]
    return system._replace(dice=scenario.rule.check_dice) if scenario.system.name == PUBLISHED else system


def skill_of(roller: Member | Clue, scenario: Homing) -> int:
    return roller.skill if "skill" in roller.model_fields_set else system_of(scenario).usual_skill
