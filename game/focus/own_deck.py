"""A deck that someone has made, from our cards and from pictures of their own.

The rules never see a picture. They know which of our cards it is like, and its colours.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from game import saves
from game.errors import OptionError, SaveError, quote
from game.focus.deck import DEAL_SIZE, DECK_SIZE
from game.focus.views import OwnDeck, OwnPicture
from game.options import bad_value

MOST_CARDS = 200
MOST_LIKES = 3
LONGEST_TITLE = 40
FIRST_PICTURE = 1001  # The card number of a deck's first picture.
# fmt: off
COLOUR_NAMES = ("red", "orange", "yellow", "green", "blue", "purple",
                "black", "white", "grey", "brown", "tan", "pink")
# fmt: on

_ID = re.compile(r"[\w-]{1,40}", re.ASCII)


@dataclass(frozen=True)
class Numbers:
    """Up to `most` different whole numbers, from 1 to `highest`."""

    highest: int
    most: int

    def check(self, name: str, value: object) -> list[int]:
        if not (
            isinstance(value, list)
            and all(type(number) is int and 1 <= number <= self.highest for number in value)
            and len(set(value)) == len(value) <= self.most
        ):
            expected = f"up to {self.most} different numbers from 1 to {self.highest}"
            raise bad_value(name, value, expected)
        return list(value)


@dataclass(frozen=True)
class Percentages:
    """Whole shares of some of these `names`, which add up to 100 at most."""

    names: tuple[str, ...]

    def check(self, name: str, value: object) -> dict[str, int]:
        if not (
            isinstance(value, Mapping)
            and all(key in self.names and type(n) is int and n > 0 for key, n in value.items())
            and sum(value.values()) <= 100
        ):
            raise bad_value(name, value, f"percentages of {', '.join(self.names)}")
        return dict(value)


# The build writes the schemas of the pages that have no Python from these.
CARDS = Numbers(DECK_SIZE, most=DECK_SIZE)
LIKE = Numbers(DECK_SIZE, most=MOST_LIKES)
COLOURS = Percentages(COLOUR_NAMES)


def card_numbers(deck: OwnDeck) -> list[int]:
    """Our cards keep their numbers, and the pictures follow in their order."""
    return [*deck["cards"], *range(FIRST_PICTURE, FIRST_PICTURE + len(deck["pictures"]))]


@dataclass(frozen=True)
class DeckOption:
    """The content of a deck's file. A save keeps it without the pictures and their names."""

    default: None = None

    def check(self, name: str, value: object) -> OwnDeck:
        if isinstance(value, str):
            message = f"no deck named {quote(value)!r} was found; give the content of its file"
            raise OptionError("focus-unknown-deck", message, value=quote(value))
        if not isinstance(value, Mapping):
            raise bad_value(name, value, "the content of a deck's file")
        key, title = value.get("id"), value.get("title")
        if not (isinstance(key, str) and _ID.fullmatch(key)):
            raise bad_value(f"{name}.id", key, "up to 40 letters, digits and hyphens")
        if not (isinstance(title, str) and 0 < len(title) <= LONGEST_TITLE):
            raise bad_value(f"{name}.title", title, f"a text of 1 to {LONGEST_TITLE} characters")
        cards = CARDS.check(f"{name}.cards", value.get("cards", []))
        pictures = value.get("pictures", [])
        if not isinstance(pictures, list):
            raise bad_value(f"{name}.pictures", pictures, "a list")
        if not DEAL_SIZE <= (count := len(cards) + len(pictures)) <= MOST_CARDS:
            raise bad_value(name, count, f"{DEAL_SIZE} to {MOST_CARDS} cards")
        checked = [_picture(f"{name}.pictures[{n}]", given) for n, given in enumerate(pictures)]
        return {"id": key, "title": title, "cards": sorted(cards), "pictures": checked}

    def read(self, text: str) -> object:
        """A page finds the deck that an address names, and gives it as JSON with a `format`."""
        try:
            return saves.parse(text) if text.startswith("{") else text
        except SaveError:
            return text


def _picture(name: str, given: object) -> OwnPicture:
    if not isinstance(given, Mapping):
        raise bad_value(name, given, "a picture's like and colours")
    like = LIKE.check(f"{name}.like", given.get("like", []))
    return {"like": like, "colours": COLOURS.check(f"{name}.colours", given.get("colours", {}))}
