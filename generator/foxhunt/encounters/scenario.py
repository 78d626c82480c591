"""The settings that every encounter has."""

from typing import Annotated, ClassVar, Literal

from foxhunt.encounters.party import Party
from foxhunt.settings import AnyCase, FileName, Name, Several, Story, about

Paper = Annotated[
    Literal["letter", "legal", "tabloid", "a5", "a4", "a3", "a2", "a1", "a0"],
    AnyCase({"us-letter": "letter", "us-legal": "legal", "ledger": "tabloid"}),
]
Genre = Literal["modern", "fantasy", "space"]
USUAL_GENRE = "modern"
Seed = Name


class Shared(Party):
    """The settings that a pack can give to all its scenarios."""

    paper: Paper = about("The paper size.", "letter")
    theme: FileName = about("A bundled theme (`default`, `ink-saver`, `large-print`) or a theme file.", "default")
    font: Several[FileName] = about("Font files or installed families, for characters that the theme lacks.", [])
    genre: Annotated[Genre, AnyCase({"sci-fi": "space", "science-fiction": "space"})] = about(
        "Homing: the words on the pages, and the events that are drawn.", USUAL_GENRE
    )
    solo: bool = about("Also print a booklet for play with no GM.", False)


class Scenario(Shared):
    secrets: ClassVar[tuple[str, ...]] = ("seed", "notes")
    encounter: Annotated[str, AnyCase()] = about("`homing` or `triangulate`.")
    title: Name | None = about("Printed on every page.", None)
    seed: Seed | None = about("Any text or number; it fixes the deal, so keep it secret.", None)
    story: Story = about("Text for the players' briefing.", "")
    notes: Story = about("Text for the GM's eyes only.", "")
    next: FileName | None = about("In a pack, the scenario file that follows this one.", None)

    @property
    def kind_key(self) -> str:
        """The phrase that names this kind of game."""
        return f"title_{self.encounter}"
