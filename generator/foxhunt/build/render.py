"""One scenario's files, as bytes. `render` lists the stages in order."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from io import BytesIO
from typing import Any

from foxhunt.load.sources import Loaded
from foxhunt.paper import pdf
from foxhunt.paper.page import Page, Printed
from foxhunt.paper.stationery import numbered

ANSWERS_FORMAT = 1
ANSWERS = "gm/answers.json"
PNG_DPI = 150
PNG_LONGEST = 5000


@dataclass
class Rendered:
    files: dict[str, bytes] = field(default_factory=dict)
    pages: dict[str, list[Printed]] = field(default_factory=dict)  # the first deal's, by file
    code: str = ""
    secret: str = ""


def answers(loaded: Loaded, deal: Any) -> dict[str, Any]:
    head = {"format": ANSWERS_FORMAT, "encounter": loaded.scenario.encounter, "seed": deal.setup.seed}
    return {**head, "deal": deal.number, "code": deal.code, **deal.answers()}


def render(loaded: Loaded, setup: Any, numbers: Sequence[int], png: bool = False) -> Rendered:
    """These deals' files. The first deal brings the players' files, which all the deals share."""
    encounter, stationery, result = loaded.encounter, loaded.stationery, Rendered()

    def add(folder: str, kind: str, pages: list[Page], number: int) -> None:
        if not pages:
            return
        name = f"{folder}/{f'deal-{number:03}/' if number > 1 else ''}{kind}.pdf"
        printed, title = [page.printed() for page in pages], stationery.theme.words("file_" + kind.replace("-", "_"))
        result.files[name] = pdf.write(numbered(printed, stationery.theme), f"{stationery.title}: {title}")
        if number == 1:
            result.pages[name] = printed

    with loaded.document.blamed():
        for number in numbers:
            deal = encounter.deal(setup, number)
            if number == 1:
                result.code, result.secret = deal.code, deal.secret
                for kind, pages in encounter.handouts(setup, stationery):
                    add("players", kind, pages, number)
            add("players", "clues", encounter.clue_pages(deal, stationery), number)
            add("gm", "gm", encounter.gm_pages(deal, replace(stationery, code=deal.code)), number)
            if loaded.scenario.solo:
                add(
                    "solo",
                    "booklet",
                    encounter.solo_pages(deal, replace(stationery, code=deal.code, for_gm=False)),
                    number,
                )
            path = ANSWERS if number == 1 else f"gm/deal-{number:03}/answers.json"
            result.files[path] = json.dumps(answers(loaded, deal), separators=(",", ":")).encode()
    result.files |= pictures(result.files) if png else {}
    return result


def pictures(files: dict[str, bytes]) -> dict[str, bytes]:
    """A PNG of every page, beside its PDF."""
    return {
        f"{name.removesuffix('.pdf')}-{number:02}.png": picture
        for name, data in files.items()
        if name.endswith(".pdf")
        for number, picture in enumerate(_page_pictures(data), 1)
    }


def _page_pictures(data: bytes) -> Iterator[bytes]:
    import pypdfium2

    for page in pypdfium2.PdfDocument(data):
        scale = min(PNG_DPI / 72, PNG_LONGEST / max(page.get_size()))
        page.render(scale=scale).to_pil().save(picture := BytesIO(), "PNG", dpi=(72 * scale,) * 2, compress_level=3)
        yield picture.getvalue()
