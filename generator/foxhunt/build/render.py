"""One scenario's files, as bytes."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from foxhunt.build import answers
from foxhunt.build.answers import ANSWERS, in_slot
from foxhunt.build.plans import Plan
from foxhunt.draw import pdf
from foxhunt.draw.printed import Printed
from foxhunt.encounters.sections import Section
from foxhunt.errors import mistake, quoted, suggestion
from foxhunt.load.sources import Loaded
from foxhunt.typeset.page import Page
from foxhunt.typeset.stationery import Stationery, numbered


class Extras(NamedTuple):
    """Pictures to write beside the PDFs."""

    png: bool = False  # of every page
    vtt: bool = False  # for a virtual tabletop


@dataclass
class FirstDeal:
    """What messages and books need of a scenario's first deal."""

    code: str
    secret: str
    hiding_place: object
    pages: dict[str, list[Printed]]  # by file
    table_pages: int  # how many of the GM's, at their end, are tables
    remarks: list[str]
    picture: Printed | None  # for the cover, in a pack


@dataclass
class Rendered:
    files: dict[str, bytes] = field(default_factory=dict)
    codes: dict[str, str] = field(default_factory=dict)  # the deal code in each answers.json
    first: FirstDeal | None = None


def render(loaded: Loaded, plan: Plan, setup: Any, slots: Iterable[int], extras: Extras) -> Rendered:
    """These deals' files. The first deal brings the players' files, which all the deals share."""
    result = Rendered()
    for slot in slots:
        deal = plan.deal(loaded, setup, slot)
        dealt = answers.of(loaded.scenario.encounter, deal)
        with loaded.document.blamed():
            shared = player_sections(loaded, setup) if slot == 1 else []
            drawn = {section: section.draw() for section in (*shared, *gm_sections(loaded, deal))}
            pages = _pages_by_file(drawn)
            for name, printed in pages.items():
                result.files[in_slot(name, slot)] = document(name, printed, loaded.stationery)
            if extras.vtt:
                result.files |= _for_a_tabletop(loaded, deal, slot)
        result.files[in_slot(ANSWERS, slot)] = answers.to_bytes(dealt)
        result.codes[in_slot(ANSWERS, slot)] = deal.code
        if slot == 1:
            hiding_place = loaded.encounter.hiding_place(dealt)
            tables = sum(len(its_pages) for section, its_pages in drawn.items() if section.is_tables)
            remarks = loaded.encounter.remarks(deal)
            picture = loaded.encounter.picture(setup.briefing, loaded.stationery).printed() if loaded.pack else None
            result.first = FirstDeal(deal.code, deal.secret, hiding_place, pages, tables, remarks, picture)
    if extras.png:
        result.files |= pictures(result.files)
    return result


def _for_a_tabletop(loaded: Loaded, deal: Any, slot: int) -> dict[str, bytes]:
    from foxhunt.build import tabletop

    files = tabletop.files(loaded.encounter.tabletop(deal, loaded.stationery), with_players=slot == 1)
    return {in_slot(name, slot): data for name, data in files.items()}


def one_page(loaded: Loaded, plan: Plan, name: str, number: int) -> bytes:
    """A PDF of one page of one section. No other section is drawn, and a player's page needs no deal."""
    setup = plan.prepare(loaded)
    with loaded.document.blamed():
        sections = {section.name: section for section in player_sections(loaded, setup)}
        if name not in sections:
            sections |= {section.name: section for section in gm_sections(loaded, plan.deal(loaded, setup))}
        if name not in sections:
            raise mistake(f"this scenario has no section called {quoted(name)}", suggestion(name, sections))
        pages = sections[name].draw()
        if not 1 <= number <= len(pages):
            raise mistake(f"{name} has no page {number}", f"ask for one from 1 to {len(pages)}.")
        return document(sections[name].file, [pages[number - 1].printed()], loaded.stationery)


def player_sections(loaded: Loaded, setup: Any) -> list[Section]:
    return loaded.encounter.player_sections(setup.briefing, loaded.stationery)


def gm_sections(loaded: Loaded, deal: Any) -> list[Section]:
    return loaded.encounter.gm_sections(deal, loaded.stationery.for_deal(deal.code, loaded.next_title))


def _pages_by_file(drawn: Mapping[Section, list[Page]]) -> dict[str, list[Printed]]:
    files: dict[str, list[Printed]] = {}
    for section, pages in drawn.items():
        files.setdefault(f"{section.file}.pdf", []).extend(page.printed() for page in pages)
    return files


def wording_key(prefix: str, file: str) -> str:
    """The phrase about a file, such as `file_table_map` for players/table-map.pdf."""
    return f"{prefix}_{PurePosixPath(file).stem.replace('-', '_')}"


def document(file: str, pages: list[Printed], stationery: Stationery) -> bytes:
    title = f"{stationery.title}: {stationery.theme.plain(wording_key('file', file))}"
    return pdf.write(numbered(pages, stationery.theme), title)


def pictures(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """A PNG of every page, named to lie beside its PDF."""
    from foxhunt.draw.reading import page_pngs

    found = {}
    for name, data in files.items():
        if name.endswith(".pdf"):
            for number, picture in enumerate(page_pngs(data), 1):
                found[f"{name.removesuffix('.pdf')}-{number:02}.png"] = picture
    return found
