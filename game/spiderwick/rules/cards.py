"""What a card can do. Each edition lists its own cards."""

from enum import StrEnum
from typing import NamedTuple


class Effect(StrEnum):
    COMBAT = "combat"  # Kept for a fight.
    ADVANCE = "advance"  # Go forward `amount`.
    FALL_BACK = "fall-back"  # Go back `amount`.
    PUSH = "push"  # The guide's holder, or else the leading opponent, goes back `amount`.
    TO_SWORDS = "to-swords"  # Go on to the next swords; past the last, forward `amount`.
    TO_CROSSING = "to-crossing"  # Go on to the next crossing; past the last, forward `amount`.
    CATCH_UP = "catch-up"  # Go forward `amount`, twice as far if the other side has the guide.
    DISARM = "disarm"  # The opponent with the most combat cards discards `amount`.
    RALLY = "rally"  # Each outdoor figure of the side goes forward `amount`.
    SWARM = "swarm"  # Go forward `amount` for each goblin in play.
    MUSTER = "muster"  # Take a combat card for each teammate; with none, go forward `amount`.
    # Take a combat card if the side has just so many figures; otherwise go forward `amount`.
    ARM_ALONE = "arm-alone"
    ARM_TRIO = "arm-trio"


class Kind(StrEnum):
    """A green combat card stops a blue one of its own kind."""

    THROW = "throw"
    HIT = "hit"
    CHARM = "charm"


class Card(NamedTuple):
    id: str
    effect: Effect
    amount: int = 1
    kind: Kind | None = None  # Of a combat card, in an edition that tells them apart.
