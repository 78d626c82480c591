"""answers.json: where it goes, how it is written, and how one from any release is read."""

import json
import re
from pathlib import PurePosixPath
from typing import Any

from pydantic_core import to_json

from foxhunt import limits
from foxhunt.encounters.keeping import Answers, damaged_deal
from foxhunt.errors import too_new

FORMAT = 2
ANSWERS = "gm/answers.json"
HEADINGS = {"format": int, "encounter": str, "seed": str, "deal": int, "code": str}
HIGHEST_DEAL = 2 * limits.DEALS  # --deals can carry on from the last deal of another build
HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")  # JSON can hold one, and UTF-8 cannot


def in_slot(name: str, slot: int) -> str:
    """A file's name for one of the deals of --deals. The first deal's files are not in folders of their own."""
    if slot == 1:
        return name
    path = PurePosixPath(name)
    return f"{path.parent}/deal-{slot:03}/{path.name}"


def slot_folder(name: str) -> str:
    """The deal-002 or the like that a file is in; empty for the first deal."""
    folder = PurePosixPath(name).parent.name
    return folder if folder.startswith("deal-") else ""


def is_answers(name: str) -> bool:
    return PurePosixPath(name).name == PurePosixPath(ANSWERS).name


def of(encounter: str, deal: Any) -> Answers:
    headings = {"format": FORMAT, "encounter": encounter, "seed": deal.setup.seed, "deal": deal.number}
    return {**headings, "code": deal.code, **deal.answers()}


def to_bytes(answers: Answers) -> bytes:
    return to_json(answers, ensure_ascii=True)  # five times as quick as `json`


def parse(data: bytes, file: str) -> Answers:
    try:
        answers = json.loads(data)
    except (ValueError, RecursionError):
        raise damaged_deal(file, "it is not JSON") from None
    if not isinstance(answers, dict):
        raise damaged_deal(file, "it is not an answers.json")
    if isinstance(answers.get("format"), int) and answers["format"] > FORMAT:
        raise too_new("deal", answers["format"], FORMAT, file=file)
    for key, kind in HEADINGS.items():
        if type(answers.get(key)) is not kind:  # `true` is an instance of int
            raise damaged_deal(file, f"{key} is missing or wrong")
    seed = answers["seed"]
    if not (0 < len(seed) <= limits.STORY_CHARACTERS and 1 <= answers["deal"] <= HIGHEST_DEAL):
        raise damaged_deal(file, "its seed or its number is impossible")
    if not answers["code"].isalnum() or HALF_A_CHARACTER.search(seed):
        raise damaged_deal(file, "its seed or its code is garbled")
    return answers
