"""A deck's limits and checks, for the pages that make and open decks without Python."""

import json

from game.focus import own_deck
from game.focus.deck import DEAL_SIZE, DECK_SIZE
from tools.protocol.schema import HEAD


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


def _numbers(shape: own_deck.Numbers) -> str:
    return (
        f"v.pipe(v.array(v.pipe(whole, v.maxValue({shape.highest}))), v.maxLength({shape.most}),"
        " v.check((list) => new Set(list).size === list.length))"
    )


def _percentages(shape: own_deck.Percentages) -> str:
    # Valibot takes a list for a record.
    return (
        "v.pipe(v.custom((given) => !Array.isArray(given)),"
        f" v.record(v.picklist({json.dumps(shape.names)}), whole),"
        " v.check((shares) => Object.values(shares).reduce((sum, n) => sum + n, 0) <= 100))"
    )


def schemas() -> str:
    return f"""{HEAD}const whole = v.pipe(v.number(), v.integer(), v.minValue(1));
/** @type {{v.GenericSchema<number[]>}} */
export const cardsSchema = {_numbers(own_deck.CARDS)};
/** @type {{v.GenericSchema<unknown, import("./protocol.js").OwnPicture>}} */
export const pictureSchema = v.object({{
  like: v.optional({_numbers(own_deck.LIKE)}, []),
  colours: v.optional({_percentages(own_deck.COLOURS)}, {{}}),
}});
"""
