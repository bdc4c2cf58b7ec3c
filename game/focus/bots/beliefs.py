"""What one player can make of a round: which cards are the other's, and which seem their own."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations
from math import exp, sqrt
from typing import NamedTuple

from game.focus.bots.weights import Weights
from game.focus.likeness import Likeness
from game.focus.rules.modes import columns_of

Cards = tuple[int, ...]
Belief = dict[Cards, float]  # For each set of secrets that a player may hold, its probability.
Sense = Callable[[int, int], float]  # A way of finding two cards alike.

USUAL_PICKS = 14
RULED_OUT = 1e-6  # Above 0, so that a belief outlives a round in which a secret is taken.
COLOUR_SPAN = 4.0  # To someone who goes by colour, a perfect match is as plain as dog and cat.


class Knowledge(NamedTuple):
    """All that the partner is told of a round. The other player's secrets are not in it."""

    likeness: Likeness
    dealt: Cards
    secrets: Cards
    starts: bool
    picks: Cards  # Both players', in the order taken.
    spared: tuple[tuple[int, int], ...] = ()  # Secrets shown by a second chance: turn and card.
    asides: Cards | None = None  # The picks that are no clues, in a match with asides.
    candidates: Cards = ()  # The only cards that may be secrets, where the rules say so.

    @property
    def grid_size(self) -> int:
        return columns_of(len(self.dealt)) ** 2

    def is_mine(self, turn: int) -> bool:
        return (turn % 2 == 0) == self.starts

    def before(self, turn: int) -> "Knowledge":
        """As it stood just before this turn's pick."""
        spared = tuple(entry for entry in self.spared if entry[0] <= turn)
        return self._with_picks(self.picks[:turn])._replace(spared=spared)

    def after(self, turn: int) -> "Knowledge":
        """As it stood just after this turn's pick."""
        return self._with_picks(self.picks[: turn + 1])._replace(spared=self.before(turn).spared)

    def _with_picks(self, picks: Cards) -> "Knowledge":
        asides = self.asides and tuple(card for card in self.asides if card in picks)
        return self._replace(picks=picks, asides=asides)

    def my_clues(self) -> list[int]:
        mine = self.picks[not self.starts :: 2]
        return [card for card in mine if card not in (self.asides or ())]

    def on_offer(self) -> list[int]:
        """The cards that the next pick may take."""
        cards = self.dealt[self.grid_size :] if len(self.picks) < 2 else self.dealt
        gone = {*self.picks, *(card for _, card in self.spared)}
        return [card for card in cards if card not in gone]


def colour_sense(likeness: Likeness) -> Sense:
    return lambda one, other: COLOUR_SPAN * sqrt(likeness.tint(one, other))


def scaled(belief: Belief) -> Belief:
    total = sum(belief.values())
    return {secrets: chance / total for secrets, chance in belief.items()}


def by_card(belief: Belief) -> dict[int, float]:
    """For each card, the chance that it is one of the secrets."""
    chances: dict[int, float] = {}
    for secrets, chance in belief.items():
        for card in secrets:
            chances[card] = chances.get(card, 0) + chance
    return chances


class Giver:
    """A model of someone choosing a clue: drawn to likeness, put off by risk, sometimes lapsing."""

    def __init__(
        self,
        offer: list[int],
        risks: Mapping[int, float],
        suspects: Iterable[int],
        sense: Sense,
        weights: Weights,
        insight: float = 1.0,
    ) -> None:
        self._lapse = weights.lapse / len(offer)
        fear = {card: weights.wariness * risks.get(card, 0) for card in offer}
        self._appeal = {
            secret: {
                card: exp(weights.sharpness * sense(card, secret) - fear[card])
                for card in offer
                if card != secret
            }
            for secret in suspects
        }
        # A clue says more for a secret that had no better one. Without insight, all count alike.
        totals = {secret: sum(appeal.values()) for secret, appeal in self._appeal.items()}
        usual = (sum(totals.values()) / len(totals)) ** (1 - insight)
        self._scale = {
            secret: (1 - weights.lapse) / (total**insight * usual)
            for secret, total in totals.items()
        }

    def weigh(self, belief: Belief, clue: int) -> Belief:
        """The belief times the likelihood of this clue, which stands for any one of the secrets."""
        likelihood = {
            secret: appeal.get(clue, 0) * self._scale[secret] + self._lapse
            for secret, appeal in self._appeal.items()
        }
        return {
            secrets: chance * (likelihood[secrets[0]] + likelihood[secrets[-1]]) / 2
            for secrets, chance in belief.items()
            if clue not in secrets
        }


@dataclass(frozen=True)
class Beliefs:
    known: Knowledge
    weights: Weights
    if_by_meaning: Belief  # Their secrets, if they go by meaning;
    if_by_colour: Belief  # and if they go by colour,
    by_colour: float  # which has this chance.
    mirror: Belief  # What they take my secrets to be.

    @property
    def theirs(self) -> Belief:
        return {
            secrets: chance + self.by_colour * (self.if_by_colour[secrets] - chance)
            for secrets, chance in self.if_by_meaning.items()
        }

    def sense(self, one: int, other: int) -> float:
        """How alike two cards look to this player, as far as their clues have shown."""
        likeness = self.known.likeness
        meaning, colour = likeness.between(one, other), colour_sense(likeness)(one, other)
        return meaning + self.by_colour * (colour - meaning)

    def as_they_see_me(self) -> Giver:
        weights = replace(self.weights, sharpness=self.weights.legibility)
        offer, risks = self.known.on_offer(), by_card(self.theirs)
        return Giver(offer, risks, by_card(self.mirror), self.sense, weights, weights.insight)

    def after_my(self, clue: int) -> "Beliefs":
        meaning, colour = _without(self.if_by_meaning, clue), _without(self.if_by_colour, clue)
        return self._then(clue, meaning, colour, self.as_they_see_me().weigh(self.mirror, clue))

    def after_their(self, clue: int) -> "Beliefs":
        table = self.known.on_offer(), by_card(self.mirror), by_card(self.if_by_meaning)
        faded = exp(-self.weights.fading * len(self.known.picks) / USUAL_PICKS)
        weights = replace(self.weights, sharpness=self.weights.sharpness * faded)
        likeness = self.known.likeness
        meaning = Giver(*table, likeness.between, weights).weigh(self.if_by_meaning, clue)
        colour = Giver(*table, colour_sense(likeness), weights).weigh(self.if_by_colour, clue)
        return self._then(clue, meaning, colour, _without(self.mirror, clue))

    def after_aside(self, card: int) -> "Beliefs":
        """It says only that this card was no secret."""
        known = self.known._replace(asides=(*(self.known.asides or ()), card))
        beliefs = (self.if_by_meaning, self.if_by_colour, self.mirror)
        return replace(self, known=known)._then(card, *(_without(each, card) for each in beliefs))

    def after_sparing(self, card: int) -> "Beliefs":
        """Both players now know whose secret this card is."""
        known = self.known._replace(spared=(*self.known.spared, (len(self.known.picks), card)))
        if card in known.secrets:
            return replace(self, known=known, mirror=scaled(_with(self.mirror, card)))
        return replace(
            self,
            known=known,
            if_by_meaning=scaled(_with(self.if_by_meaning, card)),
            if_by_colour=scaled(_with(self.if_by_colour, card)),
            mirror=scaled(_without(self.mirror, card)),
        )

    def _then(self, clue: int, meaning: Belief, colour: Belief, mirror: Belief) -> "Beliefs":
        for_colour = self.by_colour * sum(colour.values())
        for_meaning = (1 - self.by_colour) * sum(meaning.values())
        return Beliefs(
            self.known._replace(picks=(*self.known.picks, clue)),
            self.weights,
            scaled(meaning),
            scaled(colour),
            for_colour / (for_colour + for_meaning),
            scaled(mirror),
        )


def _with(belief: Belief, card: int) -> Belief:
    return {secrets: chance for secrets, chance in belief.items() if card in secrets}


def _without(belief: Belief, card: int) -> Belief:
    return {secrets: chance for secrets, chance in belief.items() if card not in secrets}


def _even(cards: Iterable[int], count: int) -> Belief:
    return scaled(dict.fromkeys(combinations(sorted(cards), count), 1.0))


@lru_cache(maxsize=64)  # Only to save time: each turn builds on the one before.
def believe(known: Knowledge, weights: Weights) -> Beliefs:
    """The beliefs that follow from this knowledge, and from nothing else."""
    if known.spared and known.spared[-1][0] == len(known.picks):
        earlier = believe(known._replace(spared=known.spared[:-1]), weights)
        return earlier.after_sparing(known.spared[-1][1])
    if not known.picks:
        grid, count = set(known.dealt[: known.grid_size]), len(known.secrets)
        theirs = _even(grid - set(known.secrets), count)
        if likely := set(known.candidates):
            theirs = scaled({cards: 1 if likely >= set(cards) else RULED_OUT for cards in theirs})
        return Beliefs(known, weights, theirs, theirs, weights.by_colour, _even(grid, count))
    turn = len(known.picks) - 1
    earlier = believe(known.before(turn), weights)
    clue = known.picks[turn]
    if clue in (known.asides or ()):
        return earlier.after_aside(clue)
    return earlier.after_my(clue) if known.is_mine(turn) else earlier.after_their(clue)
