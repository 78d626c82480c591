"""The pages that open the GM's book: the cover, the contents, and a list of what to print."""

from foxhunt.build.chapters import GM_PDF, Chapter, Placed, turn_to
from foxhunt.build.cover import cover
from foxhunt.build.render import wording_key
from foxhunt.load.packs import Pack
from foxhunt.typeset import flow, tables
from foxhunt.typeset.markup import bold
from foxhunt.typeset.page import Page
from foxhunt.typeset.paging import Flow
from foxhunt.typeset.stationery import Stationery
from foxhunt.typeset.theme import Theme

CONTENTS_COLUMNS = (("scenario", 3), ("what", 1.6), ("code", 1.2), ("page", 0.8), ("then", 4))
PRINT_LIST_COLUMNS = (("scenario", 2), ("what", 2.5), ("where", 3.8), ("copies", 4))
LEAST_PRINT_ROW = 2  # in table type sizes, where the list has a page of its own
TALLEST_PRINT_ROW = 26  # points


def for_gm(
    pack: Pack, chapters: list[Chapter], stationery: Stationery, in_players: Placed, in_gm: Placed
) -> list[Page]:
    """The GM book's cover, introduction, contents and openings, and the list of what to print."""
    theme = stationery.theme
    opening = stationery.flow(theme.plain("introduction"))
    opening.add(
        flow.story(pack.settings.introduction),
        flow.heading(theme.plain("contents")),
        _contents(chapters, in_gm, theme),
        _notices(chapters),
        _openings(chapters, theme),
    )
    rows = []
    for number, chapter in enumerate(chapters):
        rows += _print_rows(chapter, number, in_gm, in_players, theme)
    pages = _with_print_list(opening, rows, stationery)
    return [_cover(pack, chapters, stationery), *pages]


def _openings(chapters: list[Chapter], theme: Theme) -> flow.Block:
    """The story from each players' briefing, so that the GM has it too."""
    blocks = []
    for chapter in chapters:
        if story := chapter.loaded.scenario.story.strip():
            heading = flow.heading(theme.plain("opening_of", title=chapter.title))
            passage = flow.panel(flow.story(story, "italic"))
            blocks.append(flow.together(flow.stack(heading, passage)))
    return flow.stack(*blocks)


def _notices(chapters: list[Chapter]) -> flow.Block:
    notices = dict.fromkeys(chapter.loaded.encounter.notice for chapter in chapters)
    return flow.stack(*(flow.small_print(notice) for notice in notices if notice))


def _cover(pack: Pack, chapters: list[Chapter], stationery: Stationery) -> Page:
    theme = stationery.theme
    settings = pack.settings
    credits = []
    if settings.author:
        credits.append(theme.plain("by_author", author=settings.author))
    if settings.licence:
        credits.append(theme.plain("licence", licence=settings.licence))
    maps = [chapter.picture for chapter in chapters]
    return cover(stationery, maps, settings.blurb, "  ·  ".join(credits))


def _contents(chapters: list[Chapter], in_gm: Placed, theme: Theme) -> flow.Block:
    rows = []
    for number, chapter in enumerate(chapters):
        kind = theme.plain(chapter.loaded.scenario.kind_key)
        page = in_gm[number, GM_PDF].start
        afterwards = turn_to(chapter, chapters, in_gm, theme)
        if not afterwards and chapter is chapters[-1]:
            afterwards = theme.plain("the_end")
        rows.append([bold(chapter.title), kind, chapter.rendered.code, str(page), afterwards])
    return tables.table(tables.columns(theme, CONTENTS_COLUMNS, align="left"), rows)


def _print_rows(chapter: Chapter, number: int, in_gm: Placed, in_players: Placed, theme: Theme) -> list[list[str]]:
    """A row for each of a chapter's files, the GM's first: what it is, where it is, and how many to print."""
    rows = []
    for name in chapter.files:
        title = bold(chapter.title) if name == GM_PDF else ""
        if (number, name) in in_gm:
            where = theme.plain("in_gm_book", pages=_page_span(in_gm[number, name], theme))
        elif (number, name) in in_players:
            where = theme.plain("in_player_book", pages=_page_span(in_players[number, name], theme))
        else:
            where = f"{chapter.loaded.entry.stem}/{name}"
        rows.append([title, _phrase("file", name, theme), where, _phrase("copies", name, theme)])
    return rows


def _with_print_list(opening: Flow, rows: list[list[str]], stationery: Stationery) -> list[Page]:
    """The opening's pages and the list of what to print: on the last of them if it fits, or else overleaf."""
    theme = stationery.theme
    title = theme.plain("what_to_print")
    columns = tables.columns(theme, PRINT_LIST_COLUMNS, align="left")

    def print_list(row_height: float) -> flow.Block:
        listing = tables.table(columns, rows, min(row_height, TALLEST_PRINT_ROW), form=False)
        return flow.stack(flow.para(theme.rich("print_advice")), listing)

    compact = flow.stack(flow.heading(title), print_list(row_height=0))
    if opening.measure(compact) <= opening.left_over:
        opening.add(compact)
        return opening.pages
    opening.rule_off()
    overleaf = stationery.flow(title)
    overleaf.fill(print_list, least=theme.table * LEAST_PRINT_ROW)
    overleaf.rule_off()
    return [*opening.pages, *overleaf.pages]


def _page_span(numbers: range, theme: Theme) -> str:
    return theme.plain("pages" if len(numbers) > 1 else "one_page", first=numbers[0], last=numbers[-1])


def _phrase(topic: str, name: str, theme: Theme) -> str:
    """The theme's wording about a file: its name for the topic "file", or how many to print for "copies"."""
    return theme.plain(wording_key(topic, name))
