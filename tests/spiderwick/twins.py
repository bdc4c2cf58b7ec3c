"""A copy of a match that differs only in what one seat may not know."""

from copy import deepcopy

from game import Match
from game.spiderwick.rules import Spiderwick
from game.spiderwick.rules.cards import Effect
from game.spiderwick.rules.figures import SIDE
from game.spiderwick.rules.state import State


def twin(match: Match, seat: str | None) -> Match:
    other = deepcopy(match)
    assert isinstance(other.rules, Spiderwick)
    state = other.rules.state
    if seat != "goblins":
        _swap_unseen_tokens(state)
    for side, pile in state.piles.items():
        pile.cards.reverse()
        pile.discards.reverse()
        if seat is None or SIDE[seat] != side:
            _swap_combat_faces(state, side)
    return other


def _swap_unseen_tokens(state: State) -> None:
    unseen = [room for room in state.tokens if room not in state.seen]
    numbers = [state.tokens[room] for room in unseen]
    swapped = state.tokens | dict(zip(unseen, numbers[1:] + numbers[:1], strict=True))
    # In token order, as if they had been hidden so: the order of a dict can leak too.
    state.tokens = dict(sorted(swapped.items(), key=lambda item: item[1]))


def _swap_combat_faces(state: State, side: str) -> None:
    pile = state.piles[side]
    heaps = [pile.cards, *(state.hands[seat] for seat in state.seats_of[side])]
    if not state.edition.kinds:  # Where cards have kinds, the discards lie face up.
        heaps.append(pile.discards)
    faces = [card for heap in heaps for card in heap if card.effect is Effect.COMBAT]
    swap = dict(zip(faces, faces[1:] + faces[:1], strict=True))
    for heap in heaps:
        heap[:] = [swap.get(card, card) for card in heap]
