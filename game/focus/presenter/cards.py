"""Cards in sentences and in pictures. A card's picture and its piece are named by its number."""

from collections.abc import Iterable

from game.focus.own_deck import FIRST_PICTURE
from game.focus.views import CardsBySeat
from game.presenter.text import Text, listed, say
from game.presenter.words import Figure


def name_of(card: int) -> Text:
    return say(f"card-{card}")


def in_sentence(card: int) -> Text:
    """With its articles. A name that someone typed has none, and stands in quotation marks."""
    return say("focus-own-card", name=name_of(card)) if card >= FIRST_PICTURE else name_of(card)


def about(*cards: int) -> dict[str, Text]:
    """The arguments of a sentence about "the dog and the bone"."""
    names = [in_sentence(card) for card in cards]
    return {"card": names[0] if len(names) == 1 else listed(names), "count": len(names)}


def figures(cards: Iterable[int]) -> list[Figure]:
    return [{"picture": str(card)} for card in cards]


def seats_with(cards_by_seat: CardsBySeat, card: int) -> list[str]:
    return [seat for seat, cards in cards_by_seat.items() if card in cards]
