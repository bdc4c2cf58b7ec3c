"""The six figures: their sides, their seats and how far each has to go."""

from functools import cache

from game.spiderwick.rules import house, trails
from game.spiderwick.rules.trails import CHILDREN, GOBLINS

CHILD_FIGURES = ("jared", "mallory", "simon")
GOBLIN_FIGURES = ("goblin1", "goblin2", "goblin3")

# Both take a seat's name too. The goblins' side and their seat share one name.
SIDE = dict.fromkeys(CHILD_FIGURES, CHILDREN) | dict.fromkeys((*GOBLIN_FIGURES, GOBLINS), GOBLINS)
SEAT = {name: GOBLINS if side == GOBLINS else name for name, side in SIDE.items()}

COLOUR = {CHILDREN: "blue", GOBLINS: "green"}

# The fewest steps from each square to a side's goal.
TO_GO = {side: dict(trails.distances(goal)) for side, goal in trails.GOAL.items()}
TO_GO[CHILDREN] |= {
    square: house.steps_out(square) + TO_GO[CHILDREN][house.OUTSIDE] for square in house.ROOM_OF
}


@cache
def along_trail(side: str, square: str) -> int:
    """The steps to a side's goal for a figure that takes no short cut from here on."""
    if indoors(square):
        return house.steps_out(square) + trails.LENGTH
    return len(trails.forced(side, square, 2 * trails.LENGTH, True)) - 1


def indoors(square: str) -> bool:
    return square in house.ROOM_OF


def outdoors(squares: dict[str, str], side: str) -> list[str]:
    """The figures of this side that are in the forest, in playing order."""
    return [f for f, square in squares.items() if SIDE[f] == side and square not in house.ROOM_OF]


def leader(squares: dict[str, str], side: str) -> str:
    """The figure of this side that is nearest its goal; on a tie, the first to play."""
    return min(outdoors(squares, side), key=lambda figure: TO_GO[side][squares[figure]])
