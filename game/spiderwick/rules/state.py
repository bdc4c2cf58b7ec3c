"""Everything on the table in one match."""

from dataclasses import dataclass, field
from typing import Literal

from game.chance import Chance
from game.log import Log
from game.spiderwick.rules import house, trails
from game.spiderwick.rules.cards import Card
from game.spiderwick.rules.edition import Edition
from game.spiderwick.rules.figures import CHILD_FIGURES, COLOUR, GOBLIN_FIGURES, SEAT, SIDE
from game.spiderwick.rules.piles import Pile
from game.spiderwick.rules.trails import CHILDREN, GOBLINS
from game.spiderwick.views import (
    DrawnCard,
    FightCause,
    GuideCause,
    Phase,
    RollPurpose,
    SpiderwickEvent,
    Stage,
    TakeEvent,
    WalkCause,
)


@dataclass
class Fight:
    cause: FightCause
    arriver: str
    opponents: list[str]  # Those that the arriver may have to face.
    fighters: dict[str, str] = field(default_factory=dict)  # By side, once they are chosen.
    played: list[Card] = field(default_factory=list)  # The child's first, then in turn.
    loser: str | None = None
    shown: list[Card] = field(default_factory=list)  # The loser's hand, where it is turned up.


class State:
    def __init__(
        self, edition: Edition, players: int, length: str, chance: Chance, log: Log[SpiderwickEvent]
    ) -> None:
        self.edition = edition = edition.tables[players, length]
        self.head_start = edition.head_start[players, length]
        self.log = log
        self.team = players - 1  # Each side has this many figures.
        children = CHILD_FIGURES[: self.team]
        self.seats = (*children, GOBLINS)
        self.seats_of = {CHILDREN: children, GOBLINS: (GOBLINS,)}
        self.squares = dict.fromkeys(children, house.START)
        self.squares |= dict.fromkeys(GOBLIN_FIGURES[: self.team], trails.START[GOBLINS])

        self.stage: Stage = "setup"
        self.phase: Phase = "hiding"
        self.active = GOBLINS  # Whose turn it is.
        self.asked = GOBLINS  # Who must answer, which in a fight may be another seat.
        self.mover = children[0]  # The figure that last walked by a roll.
        self.turn = self.race_turn = 0
        self.dice = chance.stream("dice")
        self.die: int | None = None

        self.tokens: dict[str, int] = {}  # By room.
        self.face_up: list[str] = []
        self.seen: dict[str, int] = {}
        self.retry = False
        self.guide: str | None = None  # A seat.
        self.guide_changes = 0

        self.cage_draw = chance.stream("cages")
        self.cages_waiting: list[int] = []
        self.cages_won: list[int] = []
        self.extra_turn = False

        self.piles = {side: Pile(edition.cards[c], chance.stream(c)) for side, c in COLOUR.items()}
        self.hands: dict[str, list[Card]] = {seat: [] for seat in self.seats}
        self.drawn: list[DrawnCard] = []  # The last of each colour.
        self.fight: Fight | None = None
        self.winner: str | None = None  # A side.

    def ask(self, phase: Phase, seat: str) -> None:
        self.phase, self.asked = phase, seat

    def roll(self, purpose: RollPurpose) -> int:
        self.die = self.dice.roll()
        self.log.add({"kind": "roll", "seat": self.asked, "value": self.die, "purpose": purpose})
        return self.die

    def hand_sizes(self) -> dict[str, int]:
        return {seat: len(hand) for seat, hand in self.hands.items()}

    def carries(self, figure: str) -> bool:
        return self.guide == SEAT[figure]

    def walk(self, figure: str, path: house.Path, cause: WalkCause) -> None:
        """Move a figure. Bringing the guide to its goal ends the match at once."""
        if len(path) == 1:
            return
        self.squares[figure] = path[-1]
        if cause == "roll":
            self.mover = figure
        self.log.add({"kind": "walk", "figure": figure, "path": list(path), "cause": cause})
        side = SIDE[figure]
        if path[-1] == trails.GOAL[side]:
            self.winner, self.phase = side, "over"
            self.log.add({"kind": "win", "side": side, "figure": figure})

    def force(self, figure: str, steps: int, cause: WalkCause) -> None:
        path = trails.forced(SIDE[figure], self.squares[figure], steps, self.carries(figure))
        self.walk(figure, path, cause)

    def hand_guide(self, seat: str, cause: GuideCause) -> None:
        if seat == self.guide:
            return
        if self.guide and SIDE[self.guide] != SIDE[seat]:
            self.guide_changes += 1
        previous, self.guide = self.guide, seat
        self.log.add({"kind": "guide", "holder": seat, "previous": previous, "cause": cause})

    def discard(self, seat: str, count: int) -> list[Card]:
        hand = self.hands[seat]
        cards = [hand.pop() for _ in range(min(count, len(hand)))]
        self.piles[SIDE[seat]].discards += cards
        return cards

    def take_combat(self, seat: str, count: int, kind: Literal["take", "equip"]) -> None:
        if not count:
            return
        pile = self.piles[SIDE[seat]]
        taken = pile.take_unseen(count) if self.edition.kinds else pile.take_combat(count)
        self.hands[seat] += taken
        event: TakeEvent = {"kind": kind, "seat": seat, "count": len(taken)}
        self.show_side(seat, event, {**event, "ids": [card.id for card in taken]})

    def show_side(self, seat: str, public: SpiderwickEvent, private: SpiderwickEvent) -> None:
        """Log an event whose card faces are for this seat's side alone."""
        self.log.add_private(public, self.seats_of[SIDE[seat]], private)
