"""The commands and their options. A command's docstring is its help text."""

import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from foxhunt import encounters, limits
from foxhunt.cli import messages
from foxhunt.cli.messages import findings, say
from foxhunt.errors import InputError, mistake

MISTAKE_STATUS = 2
PLACES_LISTED = 30
PLACE_COLUMN = 56  # characters
EXAMPLE_COLUMN = 20
LARGEST_TOTAL = 999
FEWEST_GAMES = 10
PATH = click.Path(path_type=Path)


class _Commands(click.Group):
    """Commands that report the user's mistakes as messages, not as tracebacks."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            messages.complain(error)
            ctx.exit(MISTAKE_STATUS)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="foxhunt")
def main() -> None:
    """Hide a beacon or an objective, pre-roll every answer, and print what the table needs."""


def _seed(context: click.Context, option: click.Parameter, text: str | None) -> str | None:
    """The seed, tidied as one in a file is, so that both give the same deal."""
    if text is None:
        return None
    if not text.strip() or not text.isprintable():
        raise click.BadParameter("it needs some printable text.")
    from foxhunt.load.doubts import doubt_about_seed

    if doubt := doubt_about_seed(text.strip()):
        raise mistake(*doubt, file="--seed")
    return unicodedata.normalize("NFC", " ".join(text.split()))


def _overriding(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the options that override a scenario's settings. It takes them as `**chosen`."""
    for option in (
        click.option("--party", type=PATH, metavar="FILE", help="Use the party listed in this file."),
        click.option("--theme", metavar="NAME", help="default, ink-saver, large-print, or a theme file."),
        click.option("--paper", metavar="SIZE", help="Letter, Legal, Tabloid, or A5 to A0."),
        click.option("--seed", metavar="TEXT", callback=_seed, help="Deal from this seed instead."),
    ):
        command = option(command)
    return command


_sources = click.argument("sources", metavar="SOURCE...", nargs=-1, required=True)
_output = click.option(
    "-o", "--output", type=PATH, default="output", metavar="DIR", help="The output folder.", show_default=True
)
_deal = click.option("--deal", type=PATH, metavar="ANSWERS.json", help="Use the deal in this file.")
_redeal = click.option("--redeal", is_flag=True, help="Deal afresh, and set the kept deal aside.")


@main.command()
@_sources
@_output
@_overriding
@_deal
@_redeal
@click.option(
    "--deals", type=click.IntRange(1, limits.DEALS), default=1, metavar="N", help="N hidings for one player map."
)
@click.option("--png", is_flag=True, help="Also write a picture of every page.")
@click.option("--vtt", is_flag=True, help="Also write pictures for a virtual tabletop.")
@click.option("--watch", is_flag=True, help="Build again whenever a file is saved.")
@click.option("--reveal", is_flag=True, help="Say where the target is hidden.")
def build(
    sources: tuple[str, ...],
    output: Path,
    deal: Path | None,
    redeal: bool,
    deals: int,
    png: bool,
    vtt: bool,
    watch: bool,
    reveal: bool,
    **chosen: Any,
) -> None:
    """Write the PDFs of scenarios, packs or bundled examples."""
    from foxhunt.build.plans import Wish
    from foxhunt.build.render import Extras
    from foxhunt.build.run import Options
    from foxhunt.cli import building
    from foxhunt.load.sources import Overrides

    options = Options(output, Wish(deal, redeal), deals=deals, extras=Extras(png, vtt))
    run = building.watch if watch else building.once
    run(sources, Overrides(**chosen), options, reveal)


@main.command()
@_sources
@_output
@_overriding
@_deal
@_redeal
def check(sources: tuple[str, ...], output: Path, deal: Path | None, redeal: bool, **chosen: Any) -> None:
    """Validate and summarise, spoiling nothing."""
    from foxhunt.build.check import check
    from foxhunt.build.plans import Wish
    from foxhunt.load.sources import Overrides

    for title, lines in check(sources, Overrides(**chosen), output, Wish(deal, redeal)):
        findings(f"{title}: OK", lines)


@main.command()
@click.argument("file", type=PATH, required=False)
@click.option("--no-browser", is_flag=True, help="Only print the page's address.")
def edit(file: Path | None, no_browser: bool) -> None:
    """Make and print games in your browser, with no YAML to write."""
    import webbrowser
    from threading import Thread

    from foxhunt.editor.server import Server, opened_on

    server = Server(opened_on(file))
    say(f"The editor works in {server.desk.workspace.root}, and saves as you go. Press Ctrl+C to stop it.")
    click.echo(server.address)
    if not no_browser:
        Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
    server.http.serve_forever()


@main.command()
@click.argument("encounter", type=click.Choice(encounters.NAMES, case_sensitive=False))
@click.argument("file", type=PATH)
def new(encounter: str, file: Path) -> None:
    """Write a commented starter scenario with a fresh seed."""
    from foxhunt.build.writing import writable
    from foxhunt.bundled import TEMPLATES
    from foxhunt.chance import fresh_seed

    template = TEMPLATES / "starters" / f"{encounter}.yaml"
    text = template.read_text(encoding="utf-8").replace("{seed}", fresh_seed())
    with writable(file):
        if file.exists():
            raise mistake("this file is there already", "choose another name.", file=str(file))
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("x", encoding="utf-8") as starter:
            starter.write(text)
    say(f"Wrote {file}. Edit it, then run: foxhunt build {file}")


@main.command()
@click.option("--distance", required=True, metavar="KM", help="The true distance.")
@click.option(
    "--total", required=True, type=click.IntRange(-LARGEST_TOTAL, LARGEST_TOTAL), metavar="N", help="The check's total."
)
@click.option("--dice", metavar="2D6,D10[,D6]", help="The dice for width, position and error; rolled if not given.")
def reading(distance: str, total: int, dice: str | None) -> None:
    """Work out one Homing reading by the published rule."""
    from foxhunt.cli.reading import work_out

    work_out(distance, total, dice)


@main.command()
@click.argument("text", nargs=-1, required=True)
def places(text: tuple[str, ...]) -> None:
    """Show what the atlas knows by a name, as a scenario would write it."""
    from foxhunt.geometry.coordinates import written
    from foxhunt.worlds.earth import search
    from foxhunt.worlds.world import Town

    name = " ".join(text)
    found = search.places(name, PLACES_LISTED)
    if not found:
        fix = search.advice(name, search.well_known_places(), "try a part of the name.")
        raise mistake(f"the atlas has nothing called {name}", fix)
    for place in found:
        if isinstance(place, Town):
            facts = f"town of {place.people:,} at {written(place.x, place.y)}"
        else:
            facts = f"{place.kind} of {place.km2:,} km², usable as a zone"
        say(f"{search.written(place):<{PLACE_COLUMN}}  {facts}")


@main.command()
def examples() -> None:
    """List the bundled scenarios; build takes their names."""
    from foxhunt import bundled

    for name, path in bundled.examples().items():
        say(f"{name:<{EXAMPLE_COLUMN}}{bundled.about(path)}")


@main.command()
@click.argument("source")
@_output
@_overriding
@click.option(
    "--games",
    type=click.IntRange(FEWEST_GAMES, limits.GAMES),
    default=encounters.USUAL_GAMES,
    metavar="N",
    help="Games for each party.",
    show_default=True,
)
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON, a line for each scenario.")
def playtest(source: str, output: Path, games: int, as_json: bool, **chosen: Any) -> None:
    """Simulate games, and say whether the time limit suits."""
    import json

    from foxhunt.build.playtest import playtest
    from foxhunt.load.sources import Overrides

    for found in playtest(source, Overrides(**chosen), output, games):
        if as_json:
            say(json.dumps({"title": found.title, "parties": found.parties}))
        else:
            findings(found.title, found.lines)


@main.command()
@click.argument("folder")
@click.option("-o", "--output", type=PATH, required=True, metavar="FILE.zip", help="The zip to write.")
@click.option(
    "--built-in", type=PATH, default="output", metavar="DIR", help="Where your builds are kept.", show_default=True
)
def pack(folder: str, output: Path, built_in: Path) -> None:
    """Check a pack folder and write it as a zip to share."""
    from foxhunt.build.packing import pack

    findings(f"Wrote {output}", pack(folder, output, built_in))


@main.command()
def schema() -> None:
    """Print the JSON Schema of scenario files, for an editor's completion."""
    import json

    from foxhunt.load.schema import schema

    say(json.dumps(schema(), indent=2))
