"""A valid scenario, dealt as a build would deal it. Its pages are drawn when they are asked for."""

import math
import secrets
from functools import cached_property
from pathlib import Path
from typing import Any

from foxhunt.build import render
from foxhunt.build.check import decided
from foxhunt.build.plans import Plan
from foxhunt.draw import pdf, reading
from foxhunt.draw.printed import Printed
from foxhunt.encounters.sections import Section
from foxhunt.load.sources import Loaded

MAP = "map"
WHOLE_MAPS = (MAP, "battle-map", "print-shop")  # sections with all of a battle map on one page
SPRITE_SPACES = 1.5  # about how wide a tree is
ID_BYTES = 8
THUMBNAIL_PIXELS = 440


class Preview:
    def __init__(self, loaded: Loaded, output: Path, spare_seed: str) -> None:
        """`spare_seed` stands in where a build would pick a fresh seed, so that the map keeps still."""
        self.id = secrets.token_hex(ID_BYTES)
        self.loaded = loaded
        self.plan = decided(loaded, output).plan
        if not loaded.seed and not self.plan.kept:
            self.plan = Plan(spare_seed)
        self.setup = self.plan.prepare(loaded)
        self._drawn: dict[str, list[Printed]] = {}

    @cached_property
    def deal(self) -> Any:
        return self.plan.deal(self.loaded, self.setup)

    @cached_property
    def sections(self) -> dict[str, Section]:
        found = [*render.player_sections(self.loaded, self.setup), *render.gm_sections(self.loaded, self.deal)]
        return {section.name: section for section in found}

    def is_secret(self, name: str) -> bool:
        return not self.sections[name].file.startswith("players/")

    def pages(self, name: str) -> list[Printed]:
        if name not in self._drawn:
            with self.loaded.document.blamed():
                self._drawn[name] = [page.printed() for page in self.sections[name].draw()]
        return self._drawn[name]

    def notes(self) -> list[str]:
        """What `check` says, but for its simulated games."""
        encounter = self.loaded.encounter
        return [*encounter.advice(self.deal), *encounter.remarks(self.deal), *encounter.summary(self.setup)]

    def thumbnail(self) -> bytes:
        page = self.loaded.encounter.picture(self.setup.briefing, self.loaded.stationery)
        page.text(0, 0, " ", 1)  # a PDF takes its first font from its first text
        return self.picture(page.printed(), THUMBNAIL_PIXELS)

    def picture(self, page: Printed, pixels_wide: int, section: str = MAP) -> bytes:
        sprite_pixels = 0
        if self.loaded.encounter.is_painted and section in WHOLE_MAPS:
            sprite_pixels = math.ceil(SPRITE_SPACES * pixels_wide / self.setup.briefing.grid.columns)
        return reading.page_jpeg(pdf.write([page], "", sprite_pixels=sprite_pixels), 0, pixels_wide)
