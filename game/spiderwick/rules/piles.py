"""One colour's draw pile and discards."""

from collections.abc import Iterable

from game.chance import Stream
from game.spiderwick.rules.cards import Card, Effect


class Pile:
    def __init__(self, cards: Iterable[Card], stream: Stream) -> None:
        self._stream = stream
        self.cards = stream.shuffled(cards)  # The top card comes first.
        self.discards: list[Card] = []

    def refill(self) -> None:
        self.cards, self.discards = self._stream.shuffled(self.discards), []

    def take_combat(self, count: int) -> list[Card]:
        """From the discards, then from the pile, which is shuffled again; fewer if fewer remain."""
        taken = _pull_combat(self.discards, count)
        if len(taken) < count:
            taken += _pull_combat(self.cards, count - len(taken))
            self.cards = self._stream.shuffled(self.cards)
        return taken

    def take_unseen(self, count: int) -> list[Card]:
        """From the pile alone, since the discards lie face up. If it has too few, they join it."""
        if len(_combat(self.cards)) < count:
            self.cards, self.discards = self._stream.shuffled(self.cards + self.discards), []
        taken = _pull_combat(self.cards, count)
        self.cards = self._stream.shuffled(self.cards)
        return taken

    def gone(self) -> list[str]:
        """The combat cards among the discards."""
        return sorted(card.id for card in _combat(self.discards))


def _combat(cards: list[Card]) -> list[Card]:
    return [card for card in cards if card.effect is Effect.COMBAT]


def _pull_combat(cards: list[Card], count: int) -> list[Card]:
    found = _combat(cards)[:count]
    for card in found:
        cards.remove(card)
    return found
