"""The names of countries, seas, provinces and ranges, each written once where it has the most room."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from foxhunt.draw.sizes import Rect
from foxhunt.maps.chart.lettering import NUDGES, Label, Style
from foxhunt.maps.chart.view import View
from foxhunt.maps.labels import Labels
from foxhunt.typeset.page import Page
from foxhunt.worlds.world import AreaName

SPOTS_TRIED = 12


class Kind(NamedTuple):
    style: Style
    least_room: float  # around a name, in its own widths


# Earlier kinds get the first pick of the room.
KINDS = {
    "country": Kind(Style("bold", "area_name", larger=2, tracking=2.2, capitals=True), least_room=0.33),
    "sea": Kind(Style("italic", "sea_name", larger=2, tracking=1.2), least_room=0.36),
    "province": Kind(Style("regular", "area_name", larger=1, tracking=1.6, capitals=True), least_room=0.5),
    "relief": Kind(Style("italic", "relief_name", larger=0.3, tracking=0.7), least_room=0.3),
}


def name_areas(page: Page, labels: Labels, view: View, spots: Iterable[AreaName]) -> None:
    """Write each name that has room at one of its spots. A name that two areas share is written once."""
    spots_by_kind: dict[str, defaultdict[str, list[AreaName]]] = {kind: defaultdict(list) for kind in KINDS}
    for spot in spots:
        spots_by_kind[spot.kind][spot.name].append(spot)
    written = set()
    for kind, spots_by_name in spots_by_kind.items():
        for name, its_spots in spots_by_name.items():
            if name not in written and _name_area(page, labels, view, name, KINDS[kind], its_spots):
                written.add(name)


def _name_area(page: Page, labels: Labels, view: View, name: str, kind: Kind, spots: Sequence[AreaName]) -> bool:
    text = name.upper() if kind.style.capitals else name
    label = Label.fitted(page, labels, text, kind.style)
    width, height = label.width, label.height
    centres = _roomiest(view, spots, least_room=width * kind.least_room)
    box = labels.first_free(Rect.around(x, y + nudge, width, height) for x, y in centres for nudge in NUDGES)
    if box:
        label.write(page, box)
    return box is not None


def _roomiest(view: View, spots: Sequence[AreaName], least_room: float) -> Iterator[tuple[float, float]]:
    """Where on the page the spots with enough room are, best first. The frame's edge limits the room too."""
    points = view.to_page(np.array([(spot.x, spot.y) for spot in spots]))
    left, top, right, bottom = view.frame
    to_edge = np.minimum(points - (left, top), (right, bottom) - points).min(axis=1)
    room_in_area = np.array([spot.room_km for spot in spots]) * view.points_per_km
    room = np.minimum(room_in_area, to_edge * 2)
    for index in np.argsort(-room)[:SPOTS_TRIED].tolist():
        if room[index] > least_room:
            x, y = points[index].tolist()
            yield x, y
