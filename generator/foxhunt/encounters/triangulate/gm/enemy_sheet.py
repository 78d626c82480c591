"""The enemy sheet: a line for each unit, with boxes to tick."""

import math
from collections.abc import Sequence

from foxhunt.draw import shapes
from foxhunt.draw.sizes import Rect
from foxhunt.encounters.triangulate.gm.marks import enemy_badge
from foxhunt.encounters.triangulate.players.words import ingress_tag
from foxhunt.encounters.triangulate.scenario import Enemy
from foxhunt.encounters.triangulate.secret.deal import Deal
from foxhunt.encounters.triangulate.secret.forces import Unit, by_kind
from foxhunt.rules import sizes
from foxhunt.typeset import flow
from foxhunt.typeset.fitting import fitted
from foxhunt.typeset.markup import bold, emphasised
from foxhunt.typeset.page import Page
from foxhunt.typeset.sharing import shared_out
from foxhunt.typeset.tables import Column, table
from foxhunt.typeset.theme import Theme

# In table type sizes.
BOX = 1.25
BOX_PITCH = 1.45
GROUP_GAP = 0.6
BADGE = 2.0
WHERE_WIDTH = 12
DOWN_WIDTH = 6
ROW_PADDING = 1.6

LINE_GAP = 0.2  # in body sizes

# The grid of stats. The lengths are in characters.
LONGEST_FIGURE = 5
LONGEST_HEAD = 10
FEWEST_COLUMNS = 3
COLUMN_WIDTH = 5.8  # in table type sizes: room for the longest head

BOXES_IN_A_GROUP = 5
MOST_LINES = 8  # of boxes; for more, the GM writes the damage down
BOX_WEIGHT = 0.6


def roster(deal: Deal, theme: Theme, with_positions: bool) -> flow.Block:
    """Where the scenario lists no enemy, it has blank lines for the GM's own."""
    blocks = []
    for units in by_kind(deal.units):
        enemy = units[0].kind
        first, *rest = (_line(unit, _where(deal, unit, theme, with_positions)) for unit in units)
        head = _heading(enemy, theme) if enemy else flow.heading(theme.plain("your_own_enemies"))
        blocks += [flow.together(flow.stack(head, first)), *rest]
        if enemy and enemy.count > len(units):
            blocks.append(flow.para(theme.rich("reserves", count=enemy.count - len(units)), theme.table))
    return flow.stack(*blocks)


def arrival(units: Sequence[Unit], theme: Theme) -> str:
    """Units of one kind that arrive together, for the round tracker."""
    first, last = units[0], units[-1]
    numbers = str(first.number) if first is last else f"{first.number}–{last.number}"
    name = first.kind.name if first.kind else ""
    return theme.rich("arrival", numbers=numbers, name=name, zone=_zone(first, theme))


def _zone(unit: Unit, theme: Theme) -> str:
    return ingress_tag(unit.entry.name, theme) if unit.entry else theme.plain("zone_enemy_short")


def _where(deal: Deal, unit: Unit, theme: Theme, with_positions: bool) -> str:
    if unit.arrives > 1:
        return theme.plain("arrives_in", round=unit.arrives, zone=_zone(unit, theme))
    spaces = deal.positions.get(unit.number) if with_positions else None
    if not spaces:
        return theme.plain("starts_in", place=_zone(unit, theme))
    grid, markers = deal.setup.briefing.grid, deal.setup.briefing.markers
    if markers and deal.enemy_knows and not (unit.kind and unit.kind.zone):
        guarded = min(markers, key=lambda marker: grid.distance(marker.space, spaces[0]))
        return theme.plain("starts_guarding", place=grid.names[spaces[0]], marker=guarded.label)
    return theme.plain("starts_in", place=grid.names[spaces[0]])


def _heading(enemy: Enemy, theme: Theme) -> flow.Block:
    facts = [bold(enemy.role)] if enemy.role else []
    facts += [theme.rich("tier", tier=enemy.tier)] if enemy.tier else []
    facts.append(theme.rich("size_is", size=sizes.written(enemy.size)))
    title = enemy.name if enemy.count == 1 else f"{enemy.name} ×{enemy.count}"
    kind = flow.para("   ·   ".join(facts), after=LINE_GAP)
    notes = flow.para(emphasised(enemy.notes), after=LINE_GAP) if enemy.notes else flow.stack()
    return flow.stack(flow.heading(theme.rich("as_typed", text=title)), kind, _stats(enemy, theme), notes)


def _stats(enemy: Enemy, theme: Theme) -> flow.Block:
    """Short figures in a grid, and then a line for each of the rest, such as a weapon."""
    stats = ({theme.plain("hp"): str(enemy.hp)} if enemy.hp else {}) | enemy.stats
    figures = [name for name, value in stats.items() if len(value) <= LONGEST_FIGURE and len(name) <= LONGEST_HEAD]
    blocks = []
    if len(figures) >= FEWEST_COLUMNS:
        blocks.append(_grid({name: stats.pop(name) for name in figures}))
    for name, value in stats.items():
        blocks.append(flow.para(theme.rich("stat", name=name, value=value), after=LINE_GAP))
    return flow.stack(*blocks)


def _grid(figures: dict[str, str]) -> flow.Block:
    """In as many rows as the page's width needs."""

    def slices(room: flow.Room) -> list[flow.Slice]:
        most_columns = int(room.width / (COLUMN_WIDTH * room.theme.table))
        rows = []
        for names in shared_out(list(figures), most_columns):
            rows.append(table([Column(name) for name in names], [[bold(figures[name]) for name in names]]))
        return flow.stack(*rows)(room)

    return slices


def _line(unit: Unit, where: str) -> flow.Block:
    """Its number and place, a box for each point of HP or a line to write it on, and a box for when it is down."""
    hp = (unit.kind.hp or 0) if unit.kind else 0

    def slices(room: flow.Room) -> list[flow.Slice]:
        size = room.theme.table
        group_width = (BOXES_IN_A_GROUP * BOX_PITCH + GROUP_GAP) * size
        track_width = room.width - (BADGE + WHERE_WIDTH + DOWN_WIDTH) * size
        per_line = BOXES_IN_A_GROUP * max(1, int(track_width / group_width))
        boxes = hp if hp <= per_line * MOST_LINES else 0
        height = (max(1, math.ceil(boxes / per_line)) * BOX_PITCH + ROW_PADDING) * size

        def draw(page: Page, box: Rect) -> None:
            y = box.top + (ROW_PADDING + BOX_PITCH) * size / 2
            track = box.left + (BADGE + WHERE_WIDTH) * size
            enemy_badge(page, box.left + BADGE * size / 2, y, BADGE * size * 0.85, str(unit.number))
            fitted(
                page,
                where,
                Rect(box.left + (BADGE + 0.5) * size, y - size * 1.3, track - 3, y + size * 1.3),
                size + 1,
                "narrow",
            )
            _boxes(page, track, y, boxes, per_line)
            if not boxes:
                page.text(track, y, page.theme.plain("damage"), size, "narrow", "muted")
            down = Rect.around(box.right - BOX * size, y, BOX * size * 1.2, BOX * size * 1.2)
            page.box(down, stroke="ink", width=2 * BOX_WEIGHT)
            page.text(down.left - 3, y, page.theme.plain("down"), size, "narrow", align="right")
            page.rule(box.left, box.bottom, box.right, box.bottom, "rule")

        return flow.figure(height, draw)(room)

    return slices


def _boxes(page: Page, left: float, y: float, count: int, per_line: int) -> None:
    size, middles = page.theme.table, []
    for number in range(count):
        line, place = divmod(number, per_line)
        across = (place + 0.5) * BOX_PITCH + place // BOXES_IN_A_GROUP * GROUP_GAP
        middles.append((left + across * size, y + line * BOX_PITCH * size))
    page.paint(shapes.rects(middles, BOX * size, BOX * size), stroke="ink", width=BOX_WEIGHT)
