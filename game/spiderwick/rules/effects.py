"""What a card or a square does, as plain sums that the rules and the computer players share."""

from typing import Literal, NamedTuple

from game.spiderwick.rules import house, trails
from game.spiderwick.rules.cards import Card, Effect
from game.spiderwick.rules.edition import Edition
from game.spiderwick.rules.figures import SIDE, leader, outdoors
from game.spiderwick.rules.trails import CHILDREN, GOBLINS, OTHER
from game.spiderwick.views import FightCause

_ARMED_TEAM = {Effect.ARM_ALONE: 1, Effect.ARM_TRIO: 3}


class Position(NamedTuple):
    """The public facts of a race."""

    squares: dict[str, str]
    hands: dict[str, int]
    guide: str


def cards_taken(card: Card, team: int) -> int:
    """How many combat cards this action card fetches for a side of `team` figures."""
    if card.effect is Effect.MUSTER:
        return team - 1
    return int(_ARMED_TEAM.get(card.effect) == team)


def steps_to_mark(edition: Edition, card: Card, side: str, square: str) -> int | None:
    """How far ahead the swords or the crossing that this card leads to is, if there is one."""
    marks = {Effect.TO_SWORDS: edition.swords, Effect.TO_CROSSING: trails.CROSSING_SQUARES}
    return trails.steps_to(side, square, marks[card.effect]) if card.effect in marks else None


def card_steps(
    edition: Edition, card: Card, side: str, square: str, team: int, chasing: bool
) -> int:
    """How far this card moves the figure that drew it: backwards if below 0."""
    if card.effect in (Effect.COMBAT, Effect.PUSH, Effect.DISARM) or cards_taken(card, team):
        return 0
    if steps := steps_to_mark(edition, card, side, square):
        return steps
    times = {Effect.FALL_BACK: -1, Effect.CATCH_UP: 1 + chasing, Effect.SWARM: team}
    return card.amount * times.get(card.effect, 1)


def pushed(squares: dict[str, str], side: str, guide: str | None) -> str:
    """The figure that this side's push sends back."""
    if side == GOBLINS and guide in squares:
        return guide
    return leader(squares, OTHER[side])


def disarmed(hands: dict[str, int], side: str) -> str:
    """The seat that this side's disarming strikes: the fullest hand, the first on a tie."""
    return max((seat for seat in hands if SIDE[seat] != side), key=hands.__getitem__)


def within_reach(edition: Edition, position: Position, opponent: str) -> bool:
    """Whether swords reach this outdoor figure."""
    if SIDE[opponent] == GOBLINS:
        return True
    if edition.safe_doorstep and position.squares[opponent] == house.OUTSIDE:
        return False
    empty_handed = not position.hands[opponent] and position.guide != opponent
    return not (edition.spare_empty_handed and empty_handed)


def arrival(
    edition: Edition, position: Position, figure: str
) -> tuple[FightCause | Literal["red-leaf"] | None, list[str]]:
    """What a figure sets off where it stands, and which opponents it may have to fight."""
    squares = position.squares
    side, square = SIDE[figure], squares[figure]
    on_red = square in edition.red[OTHER[side]]
    if on_red and side == GOBLINS:
        return "red-leaf", []
    if met := [f for f, theirs in squares.items() if theirs == square and SIDE[f] != side]:
        return "meeting", met
    if square in edition.swords:
        exposed = [f for f in outdoors(squares, OTHER[side]) if within_reach(edition, position, f)]
        return "swords" if exposed else None, exposed
    if on_red and side == CHILDREN:
        return "red-print", outdoors(squares, GOBLINS)
    return None, []


def fight_winner(child_cards: int, goblin_cards: int) -> str:
    """The side that wins if neither yields, and if any card parries any other."""
    return CHILDREN if child_cards > goblin_cards else GOBLINS
