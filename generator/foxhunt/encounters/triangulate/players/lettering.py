"""What is written over a battle map: markers, tags, the GM's labels, and each space's name and marks."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from foxhunt.draw import shapes
from foxhunt.draw.shapes import Shape
from foxhunt.draw.sizes import Rect
from foxhunt.encounters.triangulate.players.symbols import DIGIT_SHARE, draw_marks, marker_symbol, marks_of
from foxhunt.encounters.triangulate.players.words import ingress_tag
from foxhunt.encounters.triangulate.public.briefing import Briefing
from foxhunt.maps.bands import band_colour
from foxhunt.maps.battle.marks import Mark
from foxhunt.maps.battle.view import GridView
from foxhunt.maps.labels import Labels
from foxhunt.rules.terrain import UNPAINTED, Ground
from foxhunt.typeset.page import Page

# The width of a space, in sizes of the smallest type, that has room for:
ROOM_FOR_NUMBERS = 2.7
ROOM_FOR_NAMES = 3.3
ROOM_FOR_ALL = 7
# Sizes and distances in spaces. On the table, a space's name and marks share one tab at its top.
TAB_RISE = 0.31
NAME_SIZE, LARGEST_NAME = 0.095, 9
MARK_SIZE, LARGEST_MARK = 0.135, 14
TABLE_MARKER = 0.32
# On one page, the name is above the middle and the marks are below.
NAME_RISE = 0.24
MARK_DROP = 0.19
TINY_MARK = 0.42
PAGE_MARKER = 0.5
PALE_MARKS = 0.72  # their opacity, so that pencil shows over them
MARK_PITCH = 1.12  # in mark sizes
TAG_SIZE, LARGEST_TAG = 0.2, 15
GLOW = ((1.3, 0.16), (1.0, 0.52))  # layers, each with its height in type sizes and its opacity
DARK_SETTINGS = ("volcanic",)
OVERHANGING = ("woods", "bulkhead", "ridge")
PLAIN_GROUND = ("open", "pavement", "trail", "flagstones", "road", "field")
LABEL_REACH = 3  # spaces from its patch
HIDDEN_BY_A_LABEL = 2  # spaces: the label of so small a patch goes above or below it, and leaves its marks clear
LONGEST_LABEL = 40  # characters


class Letterer:
    def __init__(self, briefing: Briefing, page: Page, view: GridView, pale: bool, labels: Labels) -> None:
        self.briefing, self.grid, self.page, self.view, self.pale = briefing, briefing.grid, page, view, pale
        self.theme = page.theme
        self.labels = labels
        self.room = view.scale / self.theme.label
        is_painted = self.theme.tints("ground") and not pale and not briefing.picture
        self.on_dark = is_painted and briefing.setting == "indoor"  # then names are pale, on a dark glow

    @property
    def _name_colour(self) -> str:
        if self.on_dark:
            return "paper"
        return "muted" if self.pale else "space_name"

    def letter(self, searches: bool, named: bool, marked: bool = True) -> None:
        self._markers()
        for number, search in enumerate(self.briefing.searches if searches else ()):
            spots = [search.space, *self.grid.within(search.space, 2)]
            self._tag(spots, f"S{number + 1}", band_colour(number))
        self._zone_tags()
        self._gm_labels()
        if not marked:
            return
        if self.room >= ROOM_FOR_ALL:
            self._tabs()
            return
        self._marks()
        if named and self.room >= ROOM_FOR_NAMES:
            self._names()

    def _markers(self) -> None:
        size = max(self.theme.label, self.view.scale * (TABLE_MARKER if self.room >= ROOM_FOR_ALL else PAGE_MARKER))
        for marker in (*self.briefing.markers, *self.briefing.sites):
            x, y = self.view.centre(marker.space)
            self.labels.take(Rect.around(x, y, size * 1.1, size * 1.1))
            marker_symbol(self.page, x, y, size, marker.label, is_site=bool(self.briefing.sites))

    def _from_middle(self, patch: Sequence[int]) -> list[int]:
        return self.grid.by_nearness(patch, self.grid.middle(patch))

    def _zone_tags(self) -> None:
        zones, theme = self.briefing.zones, self.theme
        for role, spaces in (("allied", zones.allied), ("enemy", zones.enemy)):
            for patch in self.grid.patches(spaces):
                self._tag(self._emptiest(patch), theme.plain(f"zone_{role}_short"), role)
        for name, spaces in zones.entries:
            self._tag(self._emptiest(spaces), ingress_tag(name, theme), "ingress")

    def _emptiest(self, patch: Sequence[int]) -> list[int]:
        return sorted(self._from_middle(patch), key=lambda space: self.briefing.terrain[space].cover != "none")

    def _gm_labels(self) -> None:
        labelled = defaultdict(list)
        for space, ground in enumerate(self.briefing.terrain):
            if ground.label:
                labelled[ground.label].append(space)
        for words, spaces in labelled.items():
            for patch in self.grid.patches(spaces):
                spots = self._from_middle(patch)
                nearby = self._from_middle(self.grid.within(spots[0], LABEL_REACH))
                if len(patch) <= HIDDEN_BY_A_LABEL and marks_of(self.briefing.terrain[patch[0]]):
                    _, row = self.grid.cell(spots[0])
                    unmarked = (space for space in nearby if not marks_of(self.briefing.terrain[space]))
                    spots = [space for space in unmarked if self.grid.cell(space)[1] != row]
                self._tag(spots + nearby, words, "paper")

    def _tag(self, spaces: Sequence[int], words: str, colour: str) -> None:
        """Words on a plate, at the first of these spaces that has room, slid sideways to stay on the map."""
        frame, plain = self.view.frame, colour == "paper"
        font = "bold_italic" if plain else "display"
        words = words if len(words) <= LONGEST_LABEL else words[: LONGEST_LABEL - 1] + "…"
        size = max(self.theme.label, min(self.view.scale * TAG_SIZE, LARGEST_TAG))
        width = self.theme.width(words, font, size) + size * 0.7
        centres = (self.view.centre(space) for space in spaces)
        slid = ((min(max(x, frame.left + width / 2), frame.right - width / 2), y) for x, y in centres)
        if box := self.labels.first_free(Rect.around(x, y, width, size * 1.15) for x, y in slid):
            self.page.box(box, colour, "ink" if plain else "paper", size / 16)
            self.page.text(*box.centre, words, size, font, "ink" if plain else "paper", "centre")

    def _marks(self) -> None:
        least = self.theme.label / DIGIT_SHARE
        if self.room >= ROOM_FOR_NUMBERS:
            with self.page.faded(PALE_MARKS if self.theme.tints("ground") else 1):
                draw_marks(self.page, self._placed(self._worth_marking(), least, self.view.scale * MARK_DROP), least)
            return
        # Too small for a number in every space: one in the middle of each patch gives its height and its level.
        numbered = list(self._placed(self._patch_middles(), least, drop=0, reserve=True))
        tiny = self.view.scale * TINY_MARK
        draw_marks(self.page, self._placed(self.grid.spaces, tiny, drop=0), tiny, numbered=False)
        draw_marks(self.page, numbered, least)

    def _worth_marking(self) -> list[int]:
        """A level in every space would bury a canyon, so bare ground goes without where a neighbour shows it."""
        terrain = self.briefing.terrain
        if self.briefing.picture:  # it may not show the cliffs
            return list(self.grid.spaces)
        marked = {space for space, ground in enumerate(terrain) if not _is_only_raised(ground)}
        for space, ground in enumerate(terrain):
            marked_levels = [terrain[other].level for other in self.grid.bordering[space] if other in marked]
            if ground.level not in marked_levels:
                marked.add(space)
        return sorted(marked)

    def _patch_middles(self) -> list[int]:
        alike = defaultdict(list)
        for space, ground in enumerate(self.briefing.terrain):
            if ground.height > 1 or (ground.level and not ground.height):
                alike[ground.height, ground.level].append(space)
        return [self._from_middle(patch)[0] for spaces in alike.values() for patch in self.grid.patches(spaces)]

    def _placed(
        self, spaces: Sequence[int], size: float, drop: float, reserve: bool = False
    ) -> Iterator[tuple[Mark, float, float]]:
        """Each space's marks in a row, unless something is written there already."""
        for space in spaces:
            if marks := marks_of(self.briefing.terrain[space]):
                x, y = self.view.centre(space)
                pitch = size * MARK_PITCH if reserve else min(size * MARK_PITCH, self.view.scale * 0.9 / len(marks))
                box = Rect.around(x, y + drop, pitch * len(marks), size * 0.8)
                if self.labels.is_unlettered(box):
                    if reserve:
                        self.labels.take(box)
                    yield from ((mark, box.left + pitch * (n + 0.5), y + drop) for n, mark in enumerate(marks))

    def _tabs(self) -> None:
        """Each space's name, with its level on the left and its other marks on the right."""
        scale, theme = self.view.scale, self.theme
        size = max(theme.label, min(scale * NAME_SIZE, LARGEST_NAME))
        mark_size = max(theme.label / DIGIT_SHARE, min(scale * MARK_SIZE, LARGEST_MARK))
        pitch, padded = mark_size * MARK_PITCH, self._needing_a_pad()
        pads, placed = [], []
        for space, name in enumerate(self.grid.names):
            x, y = self.view.centre(space)
            y -= scale * TAB_RISE
            half = theme.width(name, "narrow", size) / 2
            self.page.text(x, y, name, size, "narrow", self._name_colour, "centre")
            marks = list(marks_of(self.briefing.terrain[space]))
            left = [marks.pop(0)] if marks and (marks[0].sign == "plateau" or len(marks) > 1) else []
            placed += [(mark, x - half - pitch / 2 - size / 8, y) for mark in left]
            placed += [(mark, x + half + pitch * (n + 0.5) + size / 8, y) for n, mark in enumerate(marks)]
            if space in padded:
                pads.append(_pad_line(x, y, half, size))
        self._pad(pads, size)
        draw_marks(self.page, placed, mark_size)

    def _names(self) -> None:
        size = max(self.theme.label, min(self.view.scale * NAME_SIZE, LARGEST_NAME))
        padded, pads = self._needing_a_pad(), []
        for space, name in enumerate(self.grid.names):
            x, y = self.view.centre(space)
            y -= self.view.scale * NAME_RISE
            half = self.theme.width(name, "narrow", size) / 2
            if self.labels.is_unlettered(Rect.around(x, y, 2 * half, size * 0.75)):
                self.page.text(x, y, name, size, "narrow", self._name_colour, "centre")
                if space in padded:
                    pads.append(_pad_line(x, y, half, size))
        self._pad(pads, size)

    def _pad(self, pads: list[Shape], size: float) -> None:
        """A pale glow behind names or, in line art, a patch of bare paper."""
        shape = shapes.joined(pads)
        for height, opacity in GLOW if self.theme.tints("ground") else ((1.05, 1),):
            self.page.paint(
                shape, stroke="ink" if self.on_dark else "paper", width=size * height, round_ends=True, opacity=opacity
            )

    def _is_by_a_cliff(self, space: int) -> bool:
        terrain = self.briefing.terrain
        return any(terrain[other].level != terrain[space].level for other in self.grid.bordering[space])

    def _needing_a_pad(self) -> set[int]:
        """Spaces where the art is too dark or too busy to write on."""
        terrain = self.briefing.terrain
        if self.briefing.picture or (self.briefing.setting in DARK_SETTINGS and not self.pale):
            return set(self.grid.spaces)
        if self.pale and self.theme.tints("ground"):
            return {space for space in self.grid.spaces if terrain[space].cover != "none" or self._is_by_a_cliff(space)}
        busy = {space for space, ground in enumerate(terrain) if (ground.look or ground.kind) not in PLAIN_GROUND}
        for space, ground in enumerate(terrain):
            # A name stands at the top of its space, so it meets what overhangs from above or beside it.
            next_in_row = space + 1
            above = (terrain[other] for other in self.grid.neighbours[space] if other <= next_in_row)
            if any(other.kind in OVERHANGING or other.level != ground.level for other in above):
                busy.add(space)
        return busy


def _is_only_raised(ground: Ground) -> bool:
    shows_its_cliffs = ground.look != UNPAINTED
    return shows_its_cliffs and [mark.sign for mark in marks_of(ground)] == ["plateau"]


def _pad_line(x: float, y: float, half_width: float, size: float) -> Shape:
    """The line that a round pen follows to cover a name."""
    reach = half_width - size / 4
    return shapes.segment(x - reach, y, x + reach, y)
