"""Every number that shapes the partner's play. Likeness is counted in z-scores."""

from dataclasses import dataclass, replace
from functools import cache


@dataclass(frozen=True)
class Weights:
    # Reading the other player's clues.
    sharpness: float = 1.3  # How surely they take a card like their secret.
    fading: float = 0.6  # How fast that falls as the good clues run out.
    wariness: float = 8.5  # How far they shun a card that may be mine.
    lapse: float = 0.08  # The share of clues that mean nothing.
    by_colour: float = 0.05  # The chance, before any clue, that they go by colour alone.

    # Imagining how they read mine.
    legibility: float = 0.36  # How much they make of a likeness.
    insight: float = 0.0  # From 0 to 1: how far they weigh the cards that I passed over.

    # The worth of a pick, beside its likeness to my secret.
    caution: float = 29.0  # Against the chance that it is their secret.
    correction: float = 3.2  # For the log of their belief in my secret afterwards.
    clearing: float = 0.6  # For the log of their belief that this very card is mine.
    thrift: float = 2.0  # Against a side card, which is better left as a safe move for them.
    balance: float = 2.5  # With two secrets, for the one that they suspect less.

    # When to stop, under Sherlock's rules.
    conviction: float = 3.0  # A likeliest card is right more often than a wary belief says.
    progress: float = 0.4  # The share of doubt that a clue each way removes.
    trust: float = 0.5  # The share of their doubt that their raised hand rules out.

    # Playing less than its best.
    whim: float = 0.1  # The most that chance adds to a pick's worth.
    slips: float = 0.0  # The share of picks made with no thought for the clue.


# Where side cards earn a star, only a great risk makes the partner take one that it need not.
THRIFT_FOR_A_STAR = 15.0

_BASE = Weights()
_MYCROFT = replace(
    _BASE,
    sharpness=1.6,
    insight=0.5,
    fading=1.9,
    wariness=6.3,
    legibility=0.8,
    caution=26,
    correction=5.5,
    clearing=-0.3,
)
_SHERLOCK = replace(
    _BASE, fading=1.2, legibility=1.5, insight=0.7, caution=8, correction=2, clearing=0.2, thrift=0
)

# By mode and number of secrets.
NORMAL = {
    ("base", 1): _BASE,
    ("base", 2): _MYCROFT,
    ("sherlock", 1): _SHERLOCK,
    ("sherlock", 2): replace(_SHERLOCK, progress=0.1),
}


@cache
def weights_for(level: str, mode: str, secrets: int) -> Weights:
    normal = NORMAL["base" if mode == "junior" else mode, secrets]
    if level == "easy":
        return replace(normal, sharpness=0.8, wariness=0, correction=0, whim=1.0, slips=0.15)
    return replace(normal, whim=0) if level == "hard" else normal


def for_pairs(weights: Weights) -> Weights:
    """In a case of pairs the first clue tells all. A child's later cards are mostly no clues."""
    return replace(weights, sharpness=2, lapse=0.02, fading=4)
