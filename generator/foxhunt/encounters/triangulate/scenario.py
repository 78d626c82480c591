"""A Triangulate scenario as the GM writes it."""

import re
from fractions import Fraction
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema, model_validator

from foxhunt import limits
from foxhunt.encounters.party import Size
from foxhunt.encounters.scenario import Scenario, Seed
from foxhunt.errors import closest, mistake, quoted, suggestion
from foxhunt.geometry.units import Length
from foxhunt.rules.follow_ons import SITREPS
from foxhunt.rules.terrain import GREATEST_HEIGHT, KINDS, TOP_LEVEL, Cover
from foxhunt.rules.triangulate import DECOY_AREA, LAST_ROUND
from foxhunt.settings import (
    SCALAR,
    AnyCase,
    FileName,
    Line,
    Name,
    Settings,
    Several,
    Span,
    Story,
    about,
    choice_key,
    gathered,
    parsed_by,
)

DENSITIES = {"sparse": 0.2, "light": 0.2, "normal": 0.5, "medium": 0.5, "dense": 0.85, "heavy": 0.85}
GRIDS = {"hexes": "hex", "hex-pointy": "hex", "pointy": "hex", "flat": "hex-flat", "squares": "square"}
STYLES = {
    "none": "blank",
    "urban": "city",
    "plant": "industrial",
    "woods": "forest",
    "harbor": "harbour",
    "station-interior": "station",
}
SETTINGS = {"arctic": "snow", "winter": "snow", "moon": "lunar", "indoors": "indoor", "interior": "indoor"}
SMALLEST_SIDE = 10
FEWEST_MARKERS = 8
MOST_MARKERS = 12
MOST_HP = 200
MOST_STATS = 20
LARGEST_BORDER = 10_000  # pixels
Remark = Annotated[str, Field(max_length=600)]


class Map(Settings):
    grid: Annotated[Literal["hex", "hex-flat", "square"], AnyCase(GRIDS)] = about(
        "Pointy hexes, flat hexes or squares.", "hex"
    )
    columns: int = about("Spaces across; a drawing sets its own.", 30, ge=SMALLEST_SIDE, le=limits.SPACES_PER_SIDE)
    rows: int = about("Spaces down; a drawing sets its own.", 20, ge=SMALLEST_SIDE, le=limits.SPACES_PER_SIDE)
    space: Span = about("A space's width on the table-sized map, from 15 to 60 mm.", Length(Fraction(1), "in"))
    shift: Annotated[Literal["even", "odd"], AnyCase()] = about(
        "Which rows of pointy hexes are shifted right, or which columns of flat ones down.", "even"
    )
    lines: bool = about("Draw the grid. Turn it off for a picture that has its own.", True)


def _one_symbol(text: str) -> str:
    if len(text.strip().upper()) != 1:
        raise mistake(f"{quoted(text)} is not one character", "choose one, in quotes if it is not a letter.")
    return text.strip().upper()


def _a_kind(name: str) -> str:
    if choice_key(name) not in KINDS:
        raise mistake(f"{quoted(name)} is not a kind of terrain", suggestion(name.lower(), KINDS))
    return str(choice_key(name))


class OwnKind(Settings):
    name: Name = about("What the legend and `features` call it.")
    symbol: Annotated[Name, AfterValidator(gathered(_one_symbol))] | None = about("Its character in a drawing.", None)
    cover: Annotated[Cover, AnyCase({"no": "none"})] | None = about(
        "Hard if it has a height, and otherwise none.", None
    )
    height: int = about("How tall it stands; at least 1 if it is hard cover.", 0, ge=0, le=GREATEST_HEIGHT)
    difficult: bool = about("It is difficult terrain.", False)
    dangerous: bool = about("It is dangerous terrain.", False)
    look: Annotated[Name, AfterValidator(gathered(_a_kind))] | None = about(
        "One of our kinds, to paint it as; a plain block or patch if not set.", None
    )


class Feature(Settings):
    kind: Name | None = about("One of the [kinds](battle-maps.md#kinds) or of your own; `open` clears the space.", None)
    at: Several[Name] = about("Spaces and rectangles, such as `[M12, C3:F6]`.")
    range: int = about("Also cover everything within this many spaces.", 0, ge=0, le=limits.SPACES_PER_SIDE)
    height: int | None = about("How tall it stands, if not as usual for its kind.", None, ge=1, le=GREATEST_HEIGHT)
    level: int | None = about("How high the ground under it lies.", None, ge=0, le=TOP_LEVEL)
    label: Line = about("A name to print on the map.", "")
    paint: bool | None = about("Whether to paint this one, if not as `terrain.paint` says.", None)


Pixels = Annotated[float, Field(ge=-LARGEST_BORDER, le=LARGEST_BORDER)]


def _one_or_four(borders: list[float]) -> list[float]:
    if len(borders) not in (0, 1, 4):
        raise mistake(f"this gives {len(borders)} widths", "give one, or four: [left, top, right, bottom].")
    return borders


class OwnPicture(Settings):
    shorthand = "file"
    file: FileName = about("A picture, or a Universal VTT file. `picture: FILE` is short for this.")
    border: Annotated[Several[Pixels], AfterValidator(gathered(_one_or_four))] = about(
        "The pixels outside its grid: one number, or `[left, top, right, bottom]`.", []
    )
    pixels_per_space: float | None = about("The size of its own spaces, from side to side.", None, ge=4, le=4000)

    @property
    def borders(self) -> list[float]:
        """Left, top, right and bottom."""
        return self.border if len(self.border) == 4 else 4 * (self.border or [0.0])


def _density(value: Any) -> Any:
    return DENSITIES.get(choice_key(str(value)), value)


class Terrain(Settings):
    secrets = ("seed",)
    shorthand = "style"
    style: Annotated[
        Literal["city", "forest", "canyon", "industrial", "harbour", "ruins", "outpost", "station", "blank", "random"],
        AnyCase(STYLES),
    ] = about("The layout to generate. `terrain: STYLE` is short for this.", "random")
    setting: (
        Annotated[Literal["temperate", "desert", "snow", "volcanic", "alien", "lunar", "indoor"], AnyCase(SETTINGS)]
        | None
    ) = about("How it looks; the style's usual one if not set. It moves nothing.", None)
    density: Annotated[float, BeforeValidator(_density), WithJsonSchema(SCALAR)] = about(
        "`sparse`, `normal`, `dense`, or a number.", 0.5, ge=0, le=1
    )
    seed: Seed | None = about("Fixes the terrain, markers and sites while the scenario's seed changes.", None)
    drawing: Story = about("The whole map as rows of characters.", "")
    levels: Story = about("The level of every space, as rows of digits.", "")
    picture: OwnPicture | None = about("Your own map, laid under the grid.", None)
    paint: bool = about("Paint what you draw and add. Turn it off to give a picture rules and no art.", True)
    kinds: Several[OwnKind] = about("Kinds of terrain of your own.", [])
    features: Several[Feature] = about("Ground to add or change, in order.", [])

    @property
    def is_generated(self) -> bool:
        return not (self.drawing or self.picture or self.style == "blank")


class IngressZone(Settings):
    shorthand = "at"
    at: Several[Name] = about("Its spaces.")
    name: Name | None = about("What the pages call it; the side of the map that it is on, if not set.", None)


class Deployment(Settings):
    shorthand = "layout"
    layout: Annotated[Literal["west-east", "south-north", "corners", "surrounded"], AnyCase()] = about(
        "Where the zones lie. `deployment: LAYOUT` is short for this.", "west-east"
    )
    allied: Several[Name] | None = about("Your own Allied Deployment Zone, such as `A1:C20`.", None)
    enemy: Several[Name] | None = about("Your own enemy deployment zone; `[]` for none.", None)
    ingress: Several[IngressZone] | None = about("Your own ingress zones; `[]` for none.", None)


class Objective(Settings):
    secrets = ("at",)
    shorthand = "at"
    at: Several[Name] = about(
        "A space or `random`; under Decoy, the real markers' spaces or letters. `objective: M12` is short for this.",
        ["random"],
        min_length=1,
        max_length=MOST_MARKERS - 1,
    )
    from_edges: int = about("The least distance of a random objective from the edges (house default).", 3, ge=0, le=30)
    from_adz: int = about("Its least distance from the Allied Deployment Zone (house default).", 6, ge=0, le=60)
    within: int | None = about(
        "Its greatest distance from that zone; if short, about half the map (house default).", None, ge=1, le=120
    )

    @property
    def chosen(self) -> list[str]:
        """What the GM named, which is nothing for a random objective."""
        return [
            name.strip() for item in self.at for name in item.split(",") if name.strip().lower() not in ("", "random")
        ]


def _number_or(value: Any, word: str, most: int) -> int | None:
    """A whole number, or None for the word."""
    written = str(value).strip().lower()
    if written == word:
        return None
    number = re.fullmatch(r"\+?(\d{1,9})(\.0*)?", written)
    if not number or not 1 <= int(number[1]) <= most:
        raise mistake(f"{quoted(str(value))} is not a whole number from 1 to {most}", f"write one, or `{word}`.")
    return int(number[1])


class Variant(Settings):
    takes_a_word = True

    @model_validator(mode="before")
    @classmethod
    def _plain_yes(cls, given: Any) -> Any:
        return {} if choice_key(given) in ("yes", "true", "on") else given


def _area(value: Any) -> int | Literal["sensors"]:
    return _number_or(value, "sensors", limits.SPACES_PER_SIDE) or "sensors"


class Decoy(Variant):
    markers: int = about("How many markers are in view.", 10, ge=FEWEST_MARKERS, le=MOST_MARKERS)
    real: int = about("How many of them are real; at least as many as `objective` names.", 1, ge=1, le=MOST_MARKERS - 1)
    area: Annotated[int | Literal["sensors"], parsed_by(_area), WithJsonSchema(SCALAR)] = about(
        "How many spaces a Search reaches, if Sensors do (house default); or `sensors`, for as far as they go.",
        DECOY_AREA,
    )
    at: Several[Name] = about("Your own spaces for all the markers.", [], max_length=MOST_MARKERS)


class Site(Settings):
    secrets = ("notes",)
    shorthand = "name"
    name: Line = about("What the site is.", "")
    at: Name | None = about("Its space; chosen for you if not set.", None)
    notes: Remark = about("What the PCs find there, for the GM's checklist.", "")


def _counted(value: Any) -> Any:
    return (
        [{}] * min(int(value), 5)
        if isinstance(value, str) and value.strip().lstrip("+").isdecimal() and len(value) < 9
        else value
    )


class Recon(Variant):
    sites: Annotated[list[Site], BeforeValidator(_counted), WithJsonSchema({"type": ["integer", "array"]})] = about(
        "3 or 4, or a list of that many sites.", [Site.model_construct()] * 3
    )


class Made(Settings):
    at: Name = about("The space searched from, or all of a larger mech's, as in `M12, N12, M13`.")
    answer: (
        Annotated[Literal["near", "close", "medium", "long", "far", "no-signal"], AnyCase({"none": "no-signal"})] | None
    ) = about("What the GM said. Not needed under Decoy.", None)
    by: Name | None = about("Who searched, which gives the Sensors.", None)


class Enemy(Settings):
    shorthand = "name"
    name: Name = about("What the enemy is.")
    count: int = about("How many there are.", 1, ge=1, le=99)
    role: Line = about("Such as Striker or Artillery.", "")
    tier: int | None = about("Its tier.", None, ge=1, le=3)
    size: Size = about("Its Size: 1/2, 1, 2 or 3.", 1)
    hp: int | None = about("Each unit gets this many boxes to tick.", None, ge=1, le=MOST_HP)
    stats: dict[Name, Name] = about("Any others, such as `{Evasion: 8, Armor: 1}`.", {}, max_length=MOST_STATS)
    arrives: int = about(
        "The round at whose start it arrives; 1 if it is there from the first.", 1, ge=1, le=LAST_ROUND
    )
    zone: Name | None = about("An ingress zone by name, or `EDZ`; chosen for you if not set.", None, alias="from")
    notes: Remark = about("Tactics.", "")


def _off_is_none(value: Any) -> Any:
    return None if choice_key(value) in ("no", "false", "off", "none") else value


def _not_misspelt(follow_on: str) -> str:
    word = follow_on.strip().lower()
    if word.isalpha() and word not in SITREPS and (meant := closest(word, SITREPS)):
        fix = f"did you mean {quoted(meant)}? For your own text, write more than a word."
        raise mistake(f"{quoted(word)} is not a sitrep that we know", fix)
    return follow_on


class FollowOn(Settings):
    shorthand = "sitrep"
    sitrep: Annotated[Story, AfterValidator(gathered(_not_misspelt))] = about(
        "`fortify`, `seize`, `transport`, or your own text. `follow_on: SITREP` is short for this.", ""
    )
    duration: Annotated[Literal["short", "medium", "long"], AnyCase()] | None = about(
        "Its length, which sets the points or the haul; that of the search if not set.", None
    )

    @property
    def known_sitrep(self) -> str:
        """Empty for the GM's own text."""
        name = self.sitrep.strip().lower()
        return name if name in SITREPS else ""


def _last_round(value: Any) -> int | Literal["none"]:
    return _number_or(_off_is_none(value) or "none", "none", LAST_ROUND) or "none"


class Triangulate(Scenario):
    secrets = (*Scenario.secrets, "enemies", "enemy_knows")
    switches = ("decoy", "recon")
    map: Map = about("The grid.", Map.model_construct())
    terrain: Terrain = about("A style, or the settings below.", Terrain.model_construct())
    deployment: Deployment = about("A layout, or the settings below.", Deployment.model_construct())
    objective: Objective = about("`random`, a space, or the settings below.", Objective.model_construct())
    sensible_sensors: bool = about("Sensors below 5 count as 5.", True)
    enemy_knows: Annotated[
        Literal["yes", "no", "rolled"],
        AnyCase({"true": "yes", "false": "no", "roll": "rolled", "random": "rolled"}),
        WithJsonSchema({"enum": ["yes", "no", "rolled", True, False]}),
    ] = about("Whether the enemy knows where the objective is.", "rolled")
    duration: Annotated[Literal["short", "medium"], AnyCase()] = about("The sitrep's length.", "medium")
    retreat: Annotated[int | Literal["none"], parsed_by(_last_round), WithJsonSchema(SCALAR)] | None = about(
        f"The last round, up to {LAST_ROUND}, or `none` for no clock; "
        "the [house clock](triangulate.md#house-rules) if not set.",
        None,
    )
    follow_on: FollowOn = about(
        "What victory leads to: a sitrep, your own text, or the settings below.", FollowOn.model_construct()
    )
    decoy: Annotated[Decoy | None, BeforeValidator(_off_is_none)] = about(
        "Play the Decoy variant: `yes`, or the settings below.", None
    )
    recon: Annotated[Recon | None, BeforeValidator(_off_is_none)] = about(
        "Play the Recon variant: `yes`, or the settings below.", None
    )
    searches: Several[Made] = about(
        "Searches already made, drawn on the map to resume a game.", [], max_length=limits.SEARCHES
    )
    enemies: Several[Enemy] = about("The enemy roster, for the GM's sheet.", [])

    @property
    def kind_key(self) -> str:
        return f"variant_{self.variant}"

    @property
    def variant(self) -> str:
        if self.decoy:
            return "decoy"
        return "recon" if self.recon else "search"

    @property
    def real_markers(self) -> int:
        return max(self.decoy.real, len(self.objective.chosen)) if self.decoy else 0
