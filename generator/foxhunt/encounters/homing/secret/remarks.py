"""What `check` and `build` say of how a hunt's scenario was understood. It never says where a beacon is."""

from foxhunt.encounters.homing.public.briefing import Band
from foxhunt.encounters.homing.secret.deal import Deal


def remarks(deal: Deal) -> list[str]:
    briefing = deal.setup.briefing
    lines = list(deal.setup.taken)
    if briefing.solo:  # a booklet rolls its own bands, and its player must get no hints
        return lines
    for band in briefing.readings:
        if not _was_rolled(deal, band):
            heard = f"{briefing.number(band.low)}-{briefing.number(band.high)} at {band.origin.name}"
            lines.append(f"Warning: no roll in this deal gives the band {heard}. Check its numbers, and the seed.")
    return lines


def _was_rolled(deal: Deal, heard: Band) -> bool:
    briefing = deal.setup.briefing
    dot = briefing.lattice.nearest(heard.origin.position)
    rows = [row for key in deal.signals[heard.signal] if (row := key.dot_rows[dot])]
    cells = [cell for table in deal.tables.values() for row in rows for cell in table[row - 1]]
    clues = [clue for clue in deal.clues if briefing.lattice.nearest(clue.origin.position) == dot]
    rolled = [*clues, *(briefing.band(heard.origin, cell) for cell in cells)]
    slack_km = briefing.rule.rounding_km / 2
    return any(max(abs(band.low - heard.low), abs(band.high - heard.high)) <= slack_km for band in rolled)
