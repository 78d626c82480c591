"""Painting and dragging on a battle map."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from foxhunt import limits
from foxhunt.editor.gestures import Gesture, Handle
from foxhunt.editor.preview import Preview
from foxhunt.editor.values import Values
from foxhunt.encounters.triangulate.players import maps
from foxhunt.encounters.triangulate.public.briefing import Briefing
from foxhunt.encounters.triangulate.public.terrain import Kinds
from foxhunt.encounters.triangulate.scenario import SMALLEST_SIDE
from foxhunt.errors import mistake
from foxhunt.geometry.grids import Grid, spaces_named
from foxhunt.geometry.units import plain
from foxhunt.rules.terrain import Ground
from foxhunt.settings import choice_key

RECTANGLES_PER_ITEM = 10  # where a list would otherwise pass its limit


@dataclass
class BattleMap:
    preview: Preview

    @property
    def briefing(self) -> Briefing:
        briefing: Briefing = self.preview.setup.briefing
        return briefing

    @property
    def scenario(self) -> Any:
        return self.preview.setup.scenario

    def described(self, reveal: bool) -> dict[str, Any]:
        briefing, grid = self.briefing, self.briefing.grid
        view = maps.map_sheet(briefing, self.preview.loaded.stationery).view
        marked = [("marker", marker.label, marker.space) for marker in briefing.markers]
        marked += [("site", site.label, site.space) for site in briefing.sites]
        handles = [
            Handle(tool, number, label, *view.centre(space)) for number, (tool, label, space) in enumerate(marked)
        ]
        for number, space in enumerate(self.preview.deal.real if reveal else ()):
            handles.append(Handle("objective", number, "Objective", *view.centre(space)))
        kinds = {ground.kind: ground for ground in Kinds(self.scenario.terrain.kinds).by_name.values()}
        described = {
            "frame": view.frame,
            "step": view.scale,
            "handles": [handle._asdict() for handle in handles],
            "columns": grid.columns,
            "size": grid.size,
            "centres": [(round(x, 3), round(y, 3)) for x, y in grid.centres],
            "shape": grid.shape,
            "kinds": [{"name": name, "effect": _effect(ground)} for name, ground in kinds.items()],
        }
        if briefing.picture:
            (width, height), box = briefing.picture.backdrop.original_size, briefing.picture.box
            across, down = width / box.width, height / box.height
            left, top = -box.left * across, -box.top * down
            fit = (left, top, left + grid.size[0] * across, top + grid.size[1] * down)
            described["picture"] = {"width": width, "height": height, "fit": fit}
        return described

    def apply(self, gesture: Gesture, values: Values) -> None:
        if not set(gesture.spaces) <= set(self.briefing.grid.spaces):
            raise mistake("the map has changed size", "try again.")
        tools = {
            "terrain": self._paint,
            "level": self._paint,
            "erase": self._erase,
            "zone": self._zone,
            "marker": self._marker,
            "site": self._site,
            "objective": self._objective,
            "fit": self._fit,
        }
        tools[gesture.tool](gesture, values)

    def _paint(self, gesture: Gesture, values: Values) -> None:
        """A stroke joins the feature of its own kind, and leaves the others, so that the list stays short."""
        brush = {key: gesture.words[key] for key in ("kind", "height", "level") if gesture.words.get(key)}
        if "kind" in brush and Kinds(self.scenario.terrain.kinds).named(brush["kind"]).cover == "none":
            brush.pop("height", None)
        painted = set(gesture.spaces)
        features: list[dict[str, Any]] = []
        twin = None
        for feature in values.get("terrain", "features"):
            settings = {key: choice_key(value) for key, value in feature.items() if key != "at"}
            if settings == {key: choice_key(value) for key, value in brush.items()}:
                twin = len(features)
            elif settings.keys() <= ({"level"} if "level" in brush else {"kind", "height"}):
                feature = self._less(feature, painted)
            elif settings.keys() & brush.keys():
                twin = None  # this one would be painted over the stroke
            if feature:
                features.append(feature)
        if twin is None:
            features.append(brush | {"at": self._written(painted)})
        else:
            features[twin] = features[twin] | {"at": self._written(self._spaces(features[twin]) | painted)}
        values.put(["terrain", "features"], features)

    def _erase(self, gesture: Gesture, values: Values) -> None:
        features = [self._less(feature, set(gesture.spaces)) for feature in values.get("terrain", "features")]
        values.put(["terrain", "features"], [feature for feature in features if feature] or None)

    def _spaces(self, feature: dict[str, Any]) -> set[int]:
        at = feature["at"]
        return set(spaces_named(self.briefing.grid, at if isinstance(at, list) else [at]))

    def _less(self, feature: dict[str, Any], spaces: set[int]) -> dict[str, Any]:
        """A feature without these spaces; empty if it has no others."""
        before = self._spaces(feature)
        if not before & spaces:
            return feature
        return feature | {"at": self._written(before - spaces)} if before - spaces else {}

    def _written(self, spaces: Iterable[int]) -> list[str]:
        names = rectangles(self.briefing.grid, spaces)
        step = 1 if len(names) <= limits.LIST_ITEMS else RECTANGLES_PER_ITEM
        return [", ".join(names[first : first + step]) for first in range(0, len(names), step)]

    def _zone(self, gesture: Gesture, values: Values) -> None:
        """The stroke joins one zone, if it names one, and leaves all the others."""
        role, painted, zones = gesture.words["zone"], set(gesture.spaces), self.briefing.zones
        for name, before in (("allied", set(zones.allied)), ("enemy", set(zones.enemy))):
            after = before | painted if name == role else before - painted
            if after != before:
                values.put(["deployment", name], self._written(after))
        entries = [(entry.name, set(entry.spaces) - painted) for entry in zones.entries]
        if role == "ingress":
            reach = painted | set(self.briefing.grid.fringe(painted))
            touched = next((spaces for _, spaces in entries if spaces & reach), None)
            if touched is None:
                entries.append(("", painted))
            else:
                touched |= painted
        if [spaces for _, spaces in entries] != [set(entry.spaces) for entry in zones.entries]:
            named = [({"name": name} if name else {}) | {"at": self._written(at)} for name, at in entries if at]
            values.put(["deployment", "ingress"], named)

    def _marker(self, gesture: Gesture, values: Values) -> None:
        names = self.briefing.grid.names
        spaces = [marker.space for marker in self.briefing.markers]
        moved, target = spaces[gesture.index or 0], gesture.spaces[0]
        if target in spaces:
            return

        def after(space: int) -> str:
            return names[target if space == moved else space]

        values.put(["decoy", "at"], [after(space) for space in spaces])
        if chosen := self.preview.setup.chosen:
            values.put(["objective", "at"], [after(space) for space in chosen])

    def _site(self, gesture: Gesture, values: Values) -> None:
        for number, site in enumerate(self.briefing.sites):
            space = gesture.spaces[0] if number == gesture.index else site.space
            values.put(["recon", "sites", number, "at"], self.briefing.grid.names[space])

    def _objective(self, gesture: Gesture, values: Values) -> None:
        real = list(self.preview.deal.real)
        target = gesture.spaces[0]
        if markers := [marker.space for marker in self.briefing.markers]:
            target = self.briefing.grid.by_nearness(markers, self.briefing.grid.centres[target])[0]
        if target not in real:
            real[gesture.index or 0] = target
        names = [self.briefing.grid.names[space] for space in real]
        values.put(["objective", "at"], names if len(names) > 1 else names[0])

    def _fit(self, gesture: Gesture, values: Values) -> None:
        """The grid is dragged to a box on the picture, in pixels. It gets as many rows as keep its spaces in shape."""
        assert self.briefing.picture
        (left, top), (right, bottom) = gesture.points
        width, height = self.briefing.picture.backdrop.original_size
        columns = int(gesture.words["columns"])
        sides = range(SMALLEST_SIDE, limits.SPACES_PER_SIDE + 1)

        def misshapen(rows: int) -> float:
            across, down = replace(self.briefing.grid, columns=columns, rows=rows).size
            return abs(across * (bottom - top) - down * (right - left))

        values.put(["map", "columns"], str(columns))
        values.put(["map", "rows"], str(min(sides, key=misshapen)))
        values.put(["terrain", "picture", "pixels_per_space"], None)
        border = (left, top, width - right, height - bottom)
        values.put(["terrain", "picture", "border"], [plain(pixels, 0) for pixels in border])


def rectangles(grid: Grid, spaces: Iterable[int]) -> list[str]:
    """Spaces as names such as C3:F6: each run along a row, joined to any like it directly above."""
    boxes: dict[tuple[int, int, int], int] = {}  # the top row, by first column, last column and bottom row
    ordered = sorted(set(spaces))
    for (row, _), run in groupby(enumerate(ordered), key=lambda item: (grid.cell(item[1])[1], item[1] - item[0])):
        columns = [grid.cell(space)[0] for _, space in run]
        boxes[columns[0], columns[-1], row] = boxes.pop((columns[0], columns[-1], row - 1), row)
    corners = sorted(
        (top * grid.columns + left, row * grid.columns + right) for (left, right, row), top in boxes.items()
    )
    return [
        grid.names[first] if first == last else f"{grid.names[first]}:{grid.names[last]}" for first, last in corners
    ]


def _effect(ground: Ground) -> str:
    if ground.cover != "none":
        return f"{ground.cover} cover"
    return "dangerous" if ground.dangerous else "difficult" if ground.difficult else "open ground"


def take_file(name: str, values: Values) -> None:
    """Lay a picture that was dropped on the page under the grid."""
    terrain = {key: value for key, value in values.get("terrain").items() if key not in ("style", "picture")}
    values.put(["terrain"], terrain | {"picture": name})


def release_target(values: Values) -> None:
    """Leave the objective's place to the seed, and give the ground a seed of its own, so that it stays."""
    if not values.get("terrain", "seed"):
        values.put(["terrain", "seed"], values.all.get("seed"))
    if values.get("objective", "at"):
        values.put(["objective", "at"], "random")
