"""One scenario's files, as bytes."""

from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from foxhunt import cores
from foxhunt.build import answers
from foxhunt.build.answers import ANSWERS, in_slot
from foxhunt.build.plans import Plan
from foxhunt.draw import pdf
from foxhunt.draw.printed import Printed
from foxhunt.encounters.keeping import Answers
from foxhunt.encounters.sections import Section
from foxhunt.errors import mistake, quoted, suggestion
from foxhunt.load.sources import Loaded
from foxhunt.typeset.stationery import Stationery, numbered


class Extras(NamedTuple):
    """Pictures to write beside the PDFs."""

    png: bool = False  # of every page
    vtt: bool = False  # for a virtual tabletop


class FirstDeal(NamedTuple):
    """What messages and books need of a scenario's first deal."""

    code: str
    secret: str
    hiding_place: object
    page_counts: dict[str, int]  # by file
    remarks: list[str]
    # The rest is for a pack's books.
    pages: dict[str, list[Printed]]
    table_pages: int  # how many of the GM's, at their end, are tables
    picture: Printed | None


class Rendered(NamedTuple):
    files: dict[str, bytes]
    codes: dict[str, str]  # the deal code in each answers.json
    first: FirstDeal | None


class _Drawn(NamedTuple):
    """Some sections, as files."""

    files: dict[str, bytes]
    page_counts: dict[str, int]
    pages: dict[str, list[Printed]]  # only in a pack
    table_pages: int


def render(loaded: Loaded, plan: Plan, setup: Any, slots: range, extras: Extras) -> Rendered:
    """These deals' files. The first deal brings the players' files, which all the deals share."""
    files: dict[str, bytes] = {}
    codes = {}
    first = None
    for slot in slots:
        deal = plan.deal(loaded, setup, slot)
        with loaded.document.blamed():
            if slot == 1:
                its_files, first = _first_deal(loaded, deal)
            else:
                drawn, _ = _for_the_gm(loaded, deal)
                its_files = drawn.files
            if extras.vtt:
                its_files |= _for_a_tabletop(loaded, deal, with_players=slot == 1)
        files |= {in_slot(name, slot): data for name, data in its_files.items()}
        codes[in_slot(ANSWERS, slot)] = deal.code
    if extras.png:
        files |= pictures(files)
    return Rendered(files, codes, first)


def _first_deal(loaded: Loaded, deal: Any) -> tuple[dict[str, bytes], FirstDeal]:
    encounter, briefing = loaded.encounter, deal.setup.briefing
    encounter.paint(briefing, loaded.stationery)
    players, for_the_gm = cores.both(
        lambda: _drawn(loaded, player_sections(loaded, deal.setup)),
        lambda: _for_the_gm(loaded, deal),
    )
    gm, dealt = for_the_gm
    first = FirstDeal(
        code=deal.code,
        secret=deal.secret,
        hiding_place=encounter.hiding_place(dealt),
        page_counts=players.page_counts | gm.page_counts,
        remarks=encounter.remarks(deal),
        pages=players.pages | gm.pages,
        table_pages=gm.table_pages,
        picture=encounter.picture(briefing, loaded.stationery).printed() if loaded.pack else None,
    )
    return players.files | gm.files, first


def _for_the_gm(loaded: Loaded, deal: Any) -> tuple[_Drawn, Answers]:
    dealt = answers.of(loaded.scenario.encounter, deal)
    drawn = _drawn(loaded, gm_sections(loaded, deal))
    drawn.files[ANSWERS] = answers.to_bytes(dealt)
    return drawn, dealt


def _drawn(loaded: Loaded, sections: list[Section]) -> _Drawn:
    pages: dict[str, list[Printed]] = {}
    table_pages = 0
    for section in sections:
        its_pages = [page.printed() for page in section.draw()]
        pages.setdefault(f"{section.file}.pdf", []).extend(its_pages)
        if section.is_tables:
            table_pages += len(its_pages)
    files = {name: document(name, printed, loaded.stationery) for name, printed in pages.items()}
    page_counts = {name: len(printed) for name, printed in pages.items()}
    return _Drawn(files, page_counts, pages if loaded.pack else {}, table_pages)


def _for_a_tabletop(loaded: Loaded, deal: Any, with_players: bool) -> dict[str, bytes]:
    from foxhunt.build import tabletop

    return tabletop.files(loaded.encounter.tabletop(deal, loaded.stationery), with_players)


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


def wording_key(prefix: str, file: str) -> str:
    """The phrase about a file, such as `file_table_map` for players/table-map.pdf."""
    return f"{prefix}_{PurePosixPath(file).stem.replace('-', '_')}"


def document(file: str, pages: list[Printed], stationery: Stationery) -> bytes:
    title = f"{stationery.title}: {stationery.theme.plain(wording_key('file', file))}"
    return pdf.write(numbered(pages, stationery.theme), title)


def pictures(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """A PNG of every page, named to lie beside its PDF."""
    from foxhunt.draw import reading

    pages = [
        (name, index)
        for name, data in files.items()
        if name.endswith(".pdf")
        for index in range(reading.page_count(data))
    ]

    def picture(page: tuple[str, int]) -> tuple[str, bytes]:
        name, index = page
        return f"{name.removesuffix('.pdf')}-{index + 1:02}.png", reading.page_png(files[name], index)

    return dict(cores.map_on_both(picture, pages))
