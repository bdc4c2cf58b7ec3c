"""Every edition's board, as the page draws it."""

from game.spiderwick.board import board
from game.spiderwick.editions import EDITIONS
from game.spiderwick.rules import trails


def page_board() -> dict[str, object]:
    shared = board()
    return {
        "house": shared["house"],
        "trails": {name: [s["square"] for s in steps] for name, steps in shared["trails"].items()},
        "crossings": shared["crossings"],
        "to_go": {side: trails.distances(goal) for side, goal in trails.GOAL.items()},
        "editions": {
            str(number): {
                "marks": {
                    square: edition.kind(square)
                    for square in trails.NEIGHBOURS
                    if edition.kind(square) != "plain"
                },
                "safe_doorstep": edition.safe_doorstep,
            }
            for number, edition in EDITIONS.items()
        },
    }
