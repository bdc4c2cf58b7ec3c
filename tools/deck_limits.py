"""A deck's limits, for the pages that make and open decks without Python."""

import json

from game.focus import own_deck
from game.focus.deck import DEAL_SIZE, DECK_SIZE


def source() -> str:
    limits = {
        "FEWEST_CARDS": DEAL_SIZE,
        "MOST_CARDS": own_deck.MOST_CARDS,
        "OUR_CARDS": DECK_SIZE,
        "MOST_LIKES": own_deck.MOST_LIKES,
        "LONGEST_TITLE": own_deck.LONGEST_TITLE,
        "FIRST_PICTURE": own_deck.FIRST_PICTURE,
        "COLOUR_NAMES": own_deck.COLOUR_NAMES,
    }
    return "".join(f"export const {name} = {json.dumps(n)};\n" for name, n in limits.items())
