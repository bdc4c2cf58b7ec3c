"""Playing a choice of the race through in the mind, from a view alone."""

from functools import cached_property

from game.spiderwick.bots import odds
from game.spiderwick.bots.knowledge import Knowledge
from game.spiderwick.editions import edition_of
from game.spiderwick.preview import fight_in, mover, squares_in
from game.spiderwick.rules import effects, trails
from game.spiderwick.rules.cards import Card, Effect, Kind
from game.spiderwick.rules.effects import Position
from game.spiderwick.rules.figures import SEAT, SIDE, TO_GO, leader, outdoors
from game.spiderwick.rules.trails import CHILDREN, GOBLINS, OTHER
from game.spiderwick.views import SpiderwickView

USUAL_RETREAT = 3
STEPS_A_ROUND = 5
GOOD_THEFT_CHANCE = 0.2


class Foresight:
    """Scores moves by the chance of winning after them.

    A plain player looks at the square as it stands. A deep one weighs every card that it may draw
    there, and what the next roll could do to the guide.
    """

    def __init__(self, view: SpiderwickView, deep: bool) -> None:
        assert view["seat"] and view["guide"]
        self._view = view
        self._edition = edition_of(view)
        self._deep = deep
        self._side = SIDE[view["seat"]]
        self._next = OTHER[SIDE[view["active"]]]
        self._now = Position(squares_in(view), view["hands"], view["guide"])
        self._team = len(view["hands"]) - 1

    @cached_property
    def _knowledge(self) -> Knowledge:
        return Knowledge(self._edition, self._view["cards"], self._view["gone"])

    def score(self, move: str) -> float:
        verb, name = move.split()[:2]
        if verb == "go":
            return self._walk(*mover(self._view, move))
        if verb == "attack":
            return self._fight(self._now, fight_in(self._view)["arriver"], name)
        return self._holding(name)

    def cage_pays(self) -> bool:
        """Spend a cage to run with the guide, to snatch it, or before it is too late."""
        squares, _, guide = self._now
        rounds_left = TO_GO[CHILDREN][squares[leader(squares, CHILDREN)]] / STEPS_A_ROUND
        return (
            guide == GOBLINS
            or rounds_left <= len(self._view["cages"]["won"]) + 1
            or odds.theft_chance(self._edition, self._now) >= GOOD_THEFT_CHANCE
        )

    def _standing(self, position: Position) -> float:
        return odds.standing(self._edition, position, self._side, self._next, self._deep)

    def _holding(self, child: str) -> float:
        position = self._now._replace(guide=child)
        keeps = odds.standing(self._edition, position, CHILDREN, GOBLINS, True)
        keeps += (1 - keeps) * odds.finish_chance(TO_GO[CHILDREN][position.squares[child]])
        # Between children who are equally safe, the better armed stays safe for longer.
        keeps += position.hands[child] / 1000
        return keeps if self._side == CHILDREN else 1 - keeps

    def _walk(self, figure: str, end: str) -> float:
        if end == trails.GOAL[self._side]:
            return 2.0  # Above any chance, even one that rounds up to certainty.
        there = self._now._replace(squares=self._now.squares | {figure: end})
        if not self._deep:
            return self._arrive(there, figure)
        draws = odds.draws(self._edition, self._side)
        return sum(share * self._arrive(self._draw(there, figure, c), figure) for c, share in draws)

    def _draw(self, position: Position, figure: str, card: Card) -> Position:
        squares, hands, guide = position
        side, seat = self._side, SEAT[figure]
        if gained := (card.effect is Effect.COMBAT) + effects.cards_taken(card, self._team):
            return Position(squares, hands | {seat: hands[seat] + gained}, guide)
        if card.effect is Effect.DISARM:
            victim = effects.disarmed(hands, side)
            return Position(squares, hands | {victim: max(0, hands[victim] - card.amount)}, guide)
        if card.effect is Effect.PUSH:
            return _forced(position, effects.pushed(squares, side, guide), -card.amount)
        steps = effects.card_steps(
            self._edition, card, side, squares[figure], self._team, SIDE[guide] != side
        )
        for friend in outdoors(squares, side) if card.effect is Effect.RALLY else (figure,):
            position = _forced(position, friend, steps)
        return position

    def _arrive(self, position: Position, figure: str) -> float:
        if trails.GOAL[self._side] in position.squares.values():
            return 1.0
        cause, opponents = effects.arrival(self._edition, position, figure)
        if opponents:
            pick = min if cause == "red-print" else max
            return pick(self._fight(position, figure, opponent) for opponent in opponents)
        if cause:
            camp = {figure: trails.START[GOBLINS]}
            position = position._replace(squares=position.squares | camp)
        return self._standing(position)

    def _fight(self, position: Position, figure: str, opponent: str) -> float:
        child, goblin = (figure, opponent) if SIDE[figure] == CHILDREN else (opponent, figure)
        attacks = position.hands[child] or self._edition.empty_handed_cards
        parries = position.hands[GOBLINS]
        if self._edition.kinds:
            wins = self._knowledge.child_wins(child, attacks, parries)
            # About one attack is parried for each kind's worth of the goblins' cards.
            parried = min(attacks - 1, (parries + 1) // len(Kind))
        else:
            wins, parried = effects.fight_winner(attacks, parries) == CHILDREN, parries
        score = 0.0
        if wins > 0:
            left = attacks - parried - 1 + (0 if parried else self._edition.first_blow_cards)
            score += wins * self._beaten(position, goblin, {child: left})
        if wins < 1:
            left = max(0, parries - attacks)
            score += (1 - wins) * self._beaten(position, child, {GOBLINS: left})
        return score

    def _beaten(self, position: Position, loser: str, winners_hand: dict[str, int]) -> float:
        squares, hands, guide = position
        fresh = self._edition.beaten_goblin_cards if SIDE[loser] == GOBLINS else 0
        hands = hands | winners_hand | {SEAT[loser]: fresh}
        if guide == SEAT[loser]:
            weakest = min(outdoors(squares, CHILDREN), key=hands.__getitem__)
            guide = weakest if guide == GOBLINS else GOBLINS
        return self._standing(_forced(Position(squares, hands, guide), loser, -USUAL_RETREAT))


def _forced(position: Position, figure: str, steps: int) -> Position:
    squares, hands, guide = position
    path = trails.forced(SIDE[figure], squares[figure], steps, guide == SEAT[figure])
    return Position(squares | {figure: path[-1]}, hands, guide)
