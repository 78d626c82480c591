"""Place names, reduced to what matters when two are compared."""

import re
import unicodedata
from collections.abc import Iterator

PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe", "ı": "i", "ħ": "h", "-": " ", "&": "and"}
)
SHORT_FORMS = {"saint": "st", "sankt": "st", "sainte": "ste", "mount": "mt", "fort": "ft", "the": ""}
TOSS_UP = "names more than one"  # in a message
FIRST_NON_LATIN = "\u0370"
MOST_QUALIFYING_WORDS = 4
# "West Texas" is not the town of West, in Texas.
DESCRIBING_WORD = re.compile("(north|south)?(east|west)?(ern)?|central|upper|lower|new|lake|mt")


def search_key(name: str) -> str:
    """A name without its case, accents and punctuation."""
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(PLAIN_LETTERS)
    words = "".join(letter for letter in letters if letter.isalnum() or letter.isspace()).split()
    shortened = [SHORT_FORMS.get(word, word) for word in words]
    return " ".join(word for word in shortened if word)


def is_latin(key: str) -> bool:
    return all(letter < FIRST_NON_LATIN for letter in key)


def readings(text: str) -> Iterator[tuple[str, list[str]]]:
    """The ways to read a text as a name and what narrows it, in search keys, the most literal first.

    "Portland OR, USA" is tried whole, then parted at the comma, and then between its words too.
    """
    whole = search_key(text)
    yield whole, []
    name, *qualifiers = map(search_key, re.split(r"[,(，、]", text))
    qualifiers = [qualifier for qualifier in qualifiers if qualifier]
    if name != whole:
        yield name, qualifiers
    words = name.split()
    for count in range(1, min(len(words) - 1, MOST_QUALIFYING_WORDS) + 1):
        head = " ".join(words[:-count])
        if not DESCRIBING_WORD.fullmatch(head):
            yield head, [" ".join(words[-count:]), *qualifiers]
