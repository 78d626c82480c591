"""Other styles, settings and seeds for a battle map, to choose among by their pictures."""

from foxhunt.chance import Stream
from foxhunt.editor.values import Values

SEEDS_AT_A_TIME = 8
SEED_BYTES = 3


def choices(values: Values, key: str, batch: int) -> list[str]:
    if key == "seed":
        return [Stream("looks", batch, number).raw(SEED_BYTES).hex() for number in range(SEEDS_AT_A_TIME)]
    return [choice for choice in values.form.child("terrain").child(key).choices if choice != "random"]


def choose(values: Values, key: str, choice: str) -> None:
    if key == "style":  # each takes the place of the others
        values.put(["terrain", "picture"], None)
        values.put(["terrain", "drawing"], None)
    values.put(["terrain", key], choice)
