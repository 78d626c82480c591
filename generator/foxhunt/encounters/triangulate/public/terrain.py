"""The ground of a battle map: generated, kept or drawn, and then edited by the GM's levels and features."""

from collections.abc import Collection, Sequence

from foxhunt.encounters.triangulate.public.briefing import Zones
from foxhunt.encounters.triangulate.scenario import Feature, OwnKind, Terrain
from foxhunt.errors import Problems, mistake, quoted, suggestion, under
from foxhunt.geometry.grids import Grid, spaces_named
from foxhunt.rules.terrain import BY_SYMBOL, KINDS, OPEN, TOP_LEVEL, UNPAINTED, Ground
from foxhunt.settings import choice_key

OTHER_SYMBOLS = {"#": "building"}
OTHER_NAMES = {"forest": "woods", "trees": "woods", "rock": "ridge", "crate": "crates", "boulder": "boulders"}
LEVEL_SYMBOLS = {".": 0} | {str(level): level for level in range(TOP_LEVEL + 1)}


class Kinds:
    """The kinds that a scenario can use. The GM's own come before ours, by name and by symbol."""

    def __init__(self, own: Sequence[OwnKind]) -> None:
        self.by_name = KINDS | {other: KINDS[name] for other, name in OTHER_NAMES.items()}
        self.by_symbol = BY_SYMBOL | {symbol: KINDS[name] for symbol, name in OTHER_SYMBOLS.items()}
        for index, kind in enumerate(own):
            with under("kinds", index):
                self._add(kind, own[:index])

    def _add(self, kind: OwnKind, earlier: Sequence[OwnKind]) -> None:
        for other in earlier:
            if choice_key(other.name) == choice_key(kind.name) or (kind.symbol and other.symbol == kind.symbol):
                raise mistake("two of your kinds have the same name or symbol", "give each its own.")
        cover = kind.cover or ("hard" if kind.height else "none")
        height = kind.height or (1 if cover == "hard" else 0)
        look = kind.look or ("block" if cover == "hard" else "patch")
        ground = Ground(kind.name, cover, height, kind.difficult, kind.dangerous, look=look)
        self.by_name[choice_key(kind.name)] = ground
        if kind.symbol:
            self.by_symbol[kind.symbol] = ground

    def named(self, name: str) -> Ground:
        if choice_key(name) not in self.by_name:
            names = dict.fromkeys(ground.kind for ground in self.by_name.values())
            raise mistake(f"{quoted(name)} is not a kind of terrain", suggestion(name.lower(), names), "kind")
        return self.by_name[choice_key(name)]


def drawn_rows(drawing: str) -> list[str]:
    """Blanks are ignored, so that hex rows can be staggered."""
    rows = [row for line in drawing.upper().splitlines() if (row := "".join(line.split()))]
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            cause = f"row {number} of the drawing has {len(row)} spaces, and row 1 has {len(rows[0])}"
            raise mistake(cause, "make all rows equally long.")
    return rows


def check_symbols(rows: Sequence[str], known: Collection[str], meanings: str) -> None:
    for number, row in enumerate(rows, 1):
        if unknown := next((symbol for symbol in row if symbol not in known), None):
            raise mistake(
                f"row {number} of the drawing has the unknown character {quoted(unknown)}", f"use {meanings}."
            )


def read_drawing(settings: Terrain) -> list[list[Ground]]:
    kinds = Kinds(settings.kinds)
    with under("drawing"):
        rows = drawn_rows(settings.drawing)
        meanings = ", ".join(f"{symbol} {ground.kind}" for symbol, ground in kinds.by_symbol.items())
        check_symbols(rows, kinds.by_symbol, f"these: {meanings}")
    return [[kinds.by_symbol[symbol] for symbol in row] for row in rows]


def bare_ground(grid: Grid, settings: Terrain, zones: Zones, seed: str, kept: Sequence[Ground] | None) -> list[Ground]:
    """The map before the GM's levels and features."""
    if not settings.is_generated and settings.style not in ("random", "blank"):
        own = "drawing" if settings.drawing else "picture"
        raise mistake(
            f"a {own} takes the place of generated terrain", "remove `style`; `features` can add to it.", "style"
        )
    if settings.drawing:
        return [ground for row in read_drawing(settings) for ground in row]
    if not settings.is_generated:
        return [OPEN] * len(grid.spaces)
    if kept:
        return list(kept)
    from foxhunt.encounters.triangulate.public.landscape.generate import generate  # a kept map does without it

    return list(generate(grid, zones, settings.style, settings.density, seed))


def edited(grid: Grid, bare: Sequence[Ground], settings: Terrain) -> tuple[Ground, ...]:
    kinds, problems = Kinds(settings.kinds), Problems()
    grounds = [ground if settings.paint else ground._replace(look=UNPAINTED) for ground in bare]
    if settings.levels:
        with problems.at("levels"):
            levels = _drawn_levels(grid, settings.levels)
            grounds = [ground._replace(level=level) for ground, level in zip(grounds, levels, strict=True)]
    for index, feature in enumerate(settings.features):
        with problems.at("features", index):
            painted = settings.paint if feature.paint is None else feature.paint
            spaces = _covered(grid, feature)
            for space in spaces:
                grounds[space] = _changed(grounds[space], feature, kinds, painted)
            if feature.height and all(grounds[space].cover == "none" for space in spaces):
                fix = "give it a `kind` that stands, such as building, or to raise the ground write `level`."
                raise mistake("this ground has no height of its own", fix, "height")
    problems.raise_any()
    return tuple(grounds)


def without_features(grid: Grid, grounds: Sequence[Ground], settings: Terrain) -> list[Ground]:
    """A map with open ground wherever it shows one of the features."""
    kinds, bare = Kinds(settings.kinds), list(grounds)
    for feature in settings.features:
        for space in _covered(grid, feature):
            if feature.kind and kinds.named(feature.kind).kind == grounds[space].kind:
                bare[space] = OPEN
    return bare


def _drawn_levels(grid: Grid, drawing: str) -> list[int]:
    rows = drawn_rows(drawing)
    check_symbols(rows, LEVEL_SYMBOLS, f"the digits 0 to {TOP_LEVEL}, or . for 0")
    columns = len(rows[0]) if rows else 0
    if (columns, len(rows)) != (grid.columns, grid.rows):
        cause = (
            f"the levels have {columns} columns and {len(rows)} rows, and the map has {grid.columns} and {grid.rows}"
        )
        raise mistake(cause, "draw one digit for every space.")
    return [LEVEL_SYMBOLS[symbol] for row in rows for symbol in row]


def _covered(grid: Grid, feature: Feature) -> list[int]:
    with under("at"):
        named = spaces_named(grid, feature.at)
    return [space for space, steps in grid.walk(named).items() if steps <= feature.range] if feature.range else named


def _changed(ground: Ground, feature: Feature, kinds: Kinds, painted: bool) -> Ground:
    if feature.kind is None and feature.level is None and feature.height is None and not feature.label:
        raise mistake("this feature changes nothing", "give it a `kind`, a `level`, a `height` or a `label`.")
    if feature.kind:
        ground = kinds.named(feature.kind)._replace(level=ground.level)
    if feature.height and ground.cover != "none":
        ground = ground._replace(height=feature.height)
    if feature.level is not None:
        ground = ground._replace(level=feature.level)
    if feature.label:
        ground = ground._replace(label=feature.label)
    return ground if painted else ground._replace(look=UNPAINTED)
