"""The pictures and colours that stand for figures and sides."""

from game.spiderwick.editions import EDITIONS
from game.spiderwick.rules.trails import CHILDREN, GOBLINS

# On each figure's base, and beside its name.
COLOURS = {
    "jared": "#d8402f",
    "mallory": "#2f6fd0",
    "simon": "#f5bd1f",
    "goblin1": "#6cb52d",
    "goblin2": "#8a49b8",
    "goblin3": "#1f9c96",
}
PATRONS = {CHILDREN: "uncle", GOBLINS: "mulgarath"}  # Who waits at each side's goal.


def face(seat: str) -> str:
    return "goblin1" if seat == GOBLINS else seat


def colour(seat: str) -> str:
    return COLOURS[face(seat)]


def card_picture(edition: int, card: str) -> str:
    """A combat card that has a kind is framed in its colour, and bears its sign."""
    kind = EDITIONS[edition].kinds.get(card)
    return f"{card}-{kind}" if kind else card


def in_mood(figure: str, mood: str | None) -> str:
    return f"{figure}-{mood}" if mood else figure
