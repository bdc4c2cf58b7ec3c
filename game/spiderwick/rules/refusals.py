"""Why a move cannot be played, from public facts alone."""

from game.spiderwick.rules import house, trails
from game.spiderwick.rules.figures import SEAT, SIDE, indoors
from game.spiderwick.rules.state import State
from game.spiderwick.rules.trails import GOBLINS
from game.spiderwick.views import Phase

REASONS = {
    "roll-first": "the die must be thrown first",
    "answer-first": "another question must be answered first",
    "four-rooms": "the tokens go in four different rooms of the house",
    "not-your-figure": "that is not one of this seat's figures",
    "no-such-square": "the board has no such square",
    "door-shut": "the door is shut until the guide is found",
    "stop-outside": "leaving the house ends on the first outdoor square",
    "no-way-in": "nobody goes into the house from the forest",
    "need-guide": "a goal is closed to a figure without the guide",
    "their-square": "the other side's start and goal are closed",
    "too-far": "that square is further than the roll",
    "whole-roll": "the whole roll must be used, with no square entered twice",
    "must-move": "only a child indoors whose roll is more than needed may stay",
    "dumbwaiter-first": "tokens are turned only after landing on the dumbwaiter",
    "no-token": "there is no token in that room",
    "face-up": "that token is face up already",
    "child-outside": "the guide can go only to a child who is outside",
    "out-of-reach": "that figure cannot be picked for this fight",
    "no-combat-card": "this hand holds no such combat card",
    "no-cage": "there is no won cage to spend",
    "one-cage": "only one cage may be spent in a round",
}

# The moves whose refusal needs no look at the board, once the phase is right.
_PLAIN: dict[tuple[Phase, str], str] = {
    ("hiding", "hide"): "four-rooms",
    ("walking", "stay"): "must-move",
    ("holder", "holder"): "child-outside",
    ("giving", "give"): "child-outside",
    ("attacking", "attack"): "out-of-reach",
}


def objection(state: State, move: str) -> tuple[str, str]:
    """For an illegal move by the seat that is being asked."""
    reason = _reason(state, *move.split())
    return f"spiderwick-{reason}", REASONS[reason]


def _reason(state: State, verb: str, *names: str) -> str:
    if verb == "cage" and state.asked == GOBLINS and (state.extra_turn or not state.cages_won):
        return "one-cage" if state.extra_turn else "no-cage"
    if state.phase in ("rolling", "taking-cages", "retreating"):
        return "roll-first"
    if state.phase == "fighting":
        playing = "parry" if state.asked == GOBLINS else "strike"
        if verb == (playing if state.edition.kinds else "fight"):
            return "no-combat-card"
    if verb == "go" and state.phase == "walking":
        return _against_walk(state, names)
    if verb == "turn" and state.phase in ("walking", "turning"):
        if names[0] not in state.tokens:
            return "no-token"
        return "face-up" if names[0] in state.face_up else "dumbwaiter-first"
    return _PLAIN.get((state.phase, verb), "answer-first")


def _against_walk(state: State, names: tuple[str, ...]) -> str:
    figure, end = names if len(names) == 2 else (state.active, names[0])
    named_rightly = (len(names) == 2) == (state.active == GOBLINS)
    if not named_rightly or figure not in state.squares or SEAT[figure] != state.active:
        return "not-your-figure"
    if not indoors(end) and end not in trails.NEIGHBOURS:
        return "no-such-square"
    start, side = state.squares[figure], SIDE[figure]
    if indoors(start) and indoors(end):
        steps = house.distance(start, end)
    elif indoors(start):
        if state.guide is None:
            return "door-shut"
        return "too-far" if end == house.OUTSIDE else "stop-outside"
    elif indoors(end):
        return "no-way-in"
    elif end in trails.closed(side, state.carries(figure)):
        return "need-guide" if end == trails.GOAL[side] else "their-square"
    else:
        steps = trails.distances(end)[start]
    return "too-far" if steps > (state.die or 0) else "whole-roll"
