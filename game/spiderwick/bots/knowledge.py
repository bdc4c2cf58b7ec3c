"""A fight's odds where a parry must suit the attack, from what one view knows of the hands."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import product
from math import comb, prod

from game.spiderwick.rules.cards import Kind
from game.spiderwick.rules.edition import Edition
from game.spiderwick.rules.figures import COLOUR, SIDE
from game.spiderwick.rules.trails import GOBLINS

Tally = tuple[int, ...]  # A number of cards of each kind.
NONE: Tally = (0,) * len(Kind)


class Knowledge:
    """The cards that a seat holds or has seen go. Any other may be in any hand of its colour."""

    def __init__(
        self, edition: Edition, held: Mapping[str, list[str]], gone: Mapping[str, list[str]]
    ) -> None:
        def tally(cards: Iterable[str]) -> Tally:
            kinds = [edition.kinds[card] for card in cards]
            return tuple(map(kinds.count, Kind))

        seen = {card for cards in (*held.values(), *gone.values()) for card in cards}
        self._held = {seat: tally(cards) for seat, cards in held.items()}
        self._unseen = {
            side: tally(c.id for c in edition.cards[colour] if c.kind and c.id not in seen)
            for side, colour in COLOUR.items()
        }

    def child_wins(self, child: str, attacks: int, parries: int) -> float:
        """With hands of these sizes, when every card is played."""
        return _outnumbers(self._hand(child, attacks), self._hand(GOBLINS, parries))

    def gets_through(self, kind: Kind, parries: int) -> float:
        """The chance that the goblins hold nothing that stops this kind."""
        place = list(Kind).index(kind)
        return sum(p for hand, p in _hands(*self._hand(GOBLINS, parries)) if not hand[place])

    def _hand(self, seat: str, size: int) -> tuple[Tally, int, Tally]:
        known, unseen = self._held.get(seat, NONE), self._unseen[SIDE[seat]]
        return known, max(0, min(size - sum(known), sum(unseen))), unseen


@lru_cache(maxsize=4096)
def _outnumbers(attacks: tuple[Tally, int, Tally], parries: tuple[Tally, int, Tally]) -> float:
    """The child wins with more cards than the goblins of any one kind."""
    return sum(
        p * q
        for mine, p in _hands(*attacks)
        for theirs, q in _hands(*parries)
        if any(map(int.__gt__, mine, theirs))
    )


@lru_cache(maxsize=4096)
def _hands(known: Tally, more: int, unseen: Tally) -> tuple[tuple[Tally, float], ...]:
    """Each hand that `more` of the unseen cards can make with the known ones, and its chance."""
    draws = (d for d in product(*(range(min(n, more) + 1) for n in unseen)) if sum(d) == more)
    ways = comb(sum(unseen), more)
    return tuple(
        (tuple(map(int.__add__, known, d)), prod(map(comb, unseen, d)) / ways) for d in draws
    )
