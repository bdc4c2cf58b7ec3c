"""How alike two cards are, and why. `tools/likeness` generates the table."""

from binascii import a2b_base64
from collections.abc import Mapping

from game.focus import likeness_data
from game.focus.deck import DECK
from game.focus.reasons import LINKS
from game.focus.views import Connection, Link

# Each pair has two bytes. Its level is a z-score in steps, counted from ZERO.
STEP = 0.125
ZERO = 32
# Its traits are its main link (high four bits) and how far its colours agree (low four).
FULL_TINT = 15

READABLE = 0.6  # Below this likeness, a card is no clue that a person would see.
READABLE_UNNAMED = 1.5  # The same, where nothing can be named that the two cards share.
NAMEABLE_COLOUR = 30  # The percentage of both pictures that a colour must cover.
# Two things that go together may share a shape or a material by chance, but hardly one of these.
TELLING_FACETS = ("kind", "place", "use", "tale")

_TRAITS = a2b_base64(likeness_data.TRAITS)


def _pair(one: int, other: int) -> int:
    if one < other:
        one, other = other, one
    return (one - 1) * (one - 2) // 2 + other - 1


class Likeness:
    """All that is known of a deck's pictures. Each method takes two different cards."""

    def __init__(self, levels: str) -> None:
        self.cards: tuple[int, ...] = tuple(DECK)
        self._levels = a2b_base64(levels)

    def between(self, one: int, other: int) -> float:
        """As a z-score: 0 is an average pair, and 3 an obvious one."""
        return (self._levels[_pair(one, other)] - ZERO) * STEP

    def tint(self, one: int, other: int) -> float:
        """How far the colours agree, from 0 to 1."""
        return (_TRAITS[_pair(one, other)] & FULL_TINT) / FULL_TINT

    def link(self, one: int, other: int) -> Link:
        """What most drives the likeness."""
        return LINKS[_TRAITS[_pair(one, other)] >> 4]

    def colours(self, card: int) -> Mapping[str, int]:
        """The percentage of the picture that each colour covers."""
        return likeness_data.COLOURS[card]

    def group(self, one: int, other: int, link: Link) -> str | None:
        """What the two share under this link, such as "material-wood" or "colour-red"."""
        if link == "colour":
            first, second = self.colours(one), self.colours(other)
            share, colour = max((min(first[c], second.get(c, 0)), c) for c in first)
            return f"colour-{colour}" if share >= NAMEABLE_COLOUR else None
        facets = TELLING_FACETS if link == "goes-with" else (link,)
        shared = [
            (len(members), name)
            for name, members in likeness_data.GROUPS.items()
            if name.startswith(facets) and one in members and other in members
        ]
        return min(shared)[1] if shared else None

    def connection(self, clue: int, secret: int) -> Connection | None:
        """Why a person might take this clue for this secret, or None if nobody would."""
        link = self.link(clue, secret)
        group = self.group(clue, secret, link)
        if not group and link != "goes-with":
            link = "words"
        if self.between(clue, secret) < (READABLE_UNNAMED if link == "words" else READABLE):
            return None
        return {"reason": link, "group": group}


OURS = Likeness(likeness_data.LEVELS)
