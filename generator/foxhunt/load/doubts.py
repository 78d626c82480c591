"""Unquoted text that YAML would read, without complaint, as something that its writer may not mean."""

import re

from foxhunt.errors import Key

NUMBER_SIGN = re.compile(r" +#\d")  # as in "Relay #2", which YAML cuts short
SPACED_NUMBER_SIGN = re.compile(r" # \d")  # as in "pod # 7"; after a number or a choice, that is a comment
PROSE = (
    *("title", "story", "notes", "name", "rename", "text", "found", "lost", "party", "label"),
    *("blurb", "introduction", "author", "licence", "license"),
)
SEEDS = ("seed", "invent")
CURLY_QUOTED = re.compile("^[“”„«]|[“”»]$|^[‘’‚].*[‘’]$")


def doubt_about(key: Key, text: str, rest_of_line: str) -> tuple[str, str] | None:
    """The cause and the fix, if there is any doubt."""
    setting = next((part for part in reversed(key) if isinstance(part, str)), "")
    if NUMBER_SIGN.match(rest_of_line) or (setting in PROSE and SPACED_NUMBER_SIGN.match(rest_of_line)):
        fix = "put the whole text in double quotes or, if it is a comment, two spaces before the # and one after."
        return "the # here starts a comment, so the rest of the line would be lost", fix
    if key == ("party",) and "," in text:
        fix = f"for several characters, write `party: [{text}]`; for one, put the name in double quotes."
        return "this could be one name or several", fix
    return doubt_about_seed(text, setting) if setting in SEEDS else None


def doubt_about_seed(text: str, setting: str = "seed") -> tuple[str, str] | None:
    if not CURLY_QUOTED.search(text):
        return None
    fix = f'use straight quotes, or none. To keep a deal made with the curly ones, write `{setting}: "{text}"`.'
    return f"the curly quotes in {text} would be part of the seed, and give another deal", fix
