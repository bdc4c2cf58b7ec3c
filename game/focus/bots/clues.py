"""Which card to take, and why."""

from math import log
from typing import NamedTuple

from game.chance import Stream
from game.focus.bots.beliefs import Belief, Beliefs, by_card, colour_sense, scaled
from game.focus.likeness import READABLE
from game.focus.views import Connection, ExplainedClue, Reason

# With asides, the likeness that a clue needs: at first, and once the line tells the secret plainly.
FIRST_CLUE, LATER_CLUE = 1.0, 2.0
SURE = 0.05  # A card with less chance than this of being their secret is "surely" not.


class Clue(NamedTuple):
    card: int
    secret: int  # The secret that it stands for.
    worth: float
    clearing: float  # The part of its worth that comes from removing a false suspect.
    risk: float  # The chance that it is the other player's secret.
    mirror: Belief  # What they would then take my secrets to be.
    at_side: bool
    is_aside: bool
    reason: Reason = "safe"  # Worked out only for the one that is chosen,
    group: str | None = None  # as is this.

    @property
    def move(self) -> str:
        return f"{'aside' if self.is_aside else 'take'} {self.card}"

    def explained(self) -> ExplainedClue:
        told: ExplainedClue = {"card": self.card, "secret": self.secret, "reason": self.reason}
        if self.group:
            told["group"] = self.group
        if self.reason == "safe":
            told["sure"], told["at_side"] = self.risk < SURE, self.at_side
        return told


def appraise(beliefs: Beliefs) -> list[Clue]:
    """Every card that may be taken, except my own secrets."""
    weights, secrets = beliefs.weights, beliefs.known.secrets
    risks, suspected = by_card(beliefs.theirs), by_card(beliefs.mirror)
    least = min(suspected[secret] for secret in secrets)
    need = {s: 1 / (1 + weights.balance * (suspected[s] - least) * 2) for s in secrets}
    me = beliefs.as_they_see_me()
    side = beliefs.known.dealt[beliefs.known.grid_size :]
    clues = []
    for card in beliefs.known.on_offer():
        if card in secrets:
            continue
        strength, secret = max((need[s] * beliefs.sense(card, s), s) for s in secrets)
        is_aside = beliefs.known.asides is not None and not _is_plain(beliefs, card, secret)
        if is_aside:
            strength, mirror = 0, beliefs.after_aside(card).mirror
        else:
            mirror = scaled(me.weigh(beliefs.mirror, card))
        found = by_card(mirror)
        risk = risks.get(card, 0)
        # Above 0 for a card that they suspect more than the average one.
        suspicion = log(suspected.get(card, 1 / len(suspected)) * len(suspected))
        clearing = weights.clearing * suspicion
        worth = (
            strength
            - weights.caution * risk
            + weights.correction * sum(log(found[s]) for s in secrets)
            + clearing
            - weights.thrift * (card not in suspected)
        )
        clues.append(Clue(card, secret, worth, clearing, risk, mirror, card in side, is_aside))
    return clues


def _is_plain(beliefs: Beliefs, card: int, secret: int) -> bool:
    """Whether this card helps someone who adds up the likeness of every clue in my line."""
    known, sense = beliefs.known, beliefs.sense
    if sense(card, secret) < FIRST_CLUE or not connection(beliefs, card, secret):
        return False
    others = set(known.dealt[: known.grid_size]) - {card, *known.picks, *known.secrets}

    def lead(line: list[int]) -> float:
        fits = (sum(sense(clue, other) for clue in line) for other in others)
        return sum(sense(clue, secret) for clue in line) - max(fits, default=0)

    before = lead(known.my_clues())
    if before <= 0:
        return True
    is_alike_enough = sense(card, secret) >= min(before, LATER_CLUE)
    return is_alike_enough and lead([*known.my_clues(), card]) >= before


def choose_clue(beliefs: Beliefs, seed: int) -> Clue:
    # Chance starts afresh from the position, so the choice can be made again to explain it.
    known, weights = beliefs.known, beliefs.weights
    chance = Stream(f"{seed}/{known.dealt}/{known.picks}")
    clues = appraise(beliefs)
    # Rounded, so that a last digit that differs between machines cannot break a tie.
    best = max(clues, key=lambda clue: round(clue.worth + weights.whim * chance.fraction(), 9))
    if chance.fraction() < weights.slips:
        # A slip wastes a clue, but does not throw the round away.
        safest = sorted(clues, key=lambda clue: round(clue.risk, 9))[: (len(clues) + 1) // 2]
        if (slip := chance.pick(safest)).card != best.card:
            return slip._replace(reason="slip")
    if not best.is_aside and (found := connection(beliefs, best.card, best.secret)):
        return best._replace(reason=found["reason"], group=found["group"])
    return best._replace(reason="decoy" if _is_decoy(best, clues, beliefs) else "safe")


def connection(beliefs: Beliefs, clue: int, secret: int) -> Connection | None:
    """Why this clue suggests this card to the other player, or None if it does not."""
    likeness = beliefs.known.likeness
    if beliefs.sense(clue, secret) < READABLE:
        return None
    for_colour = beliefs.by_colour * colour_sense(likeness)(clue, secret)
    if for_colour > (1 - beliefs.by_colour) * likeness.between(clue, secret):
        return {"reason": "colour", "group": likeness.group(clue, secret, "colour")}
    return likeness.connection(clue, secret)


def _is_decoy(best: Clue, clues: list[Clue], beliefs: Beliefs) -> bool:
    """Whether the card was taken only because they suspect it."""
    if min(best.clearing, beliefs.weights.clearing) <= 0:
        return False
    return max(clues, key=lambda clue: round(clue.worth - clue.clearing, 9)).card != best.card
