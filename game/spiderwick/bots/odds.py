"""How likely each side is to win the race from a position.

Only +, -, * and / are used: they round alike everywhere, so a seed gives the same moves everywhere.
"""

from collections import Counter
from functools import cache, partial

from game.spiderwick.bots.knowledge import Knowledge
from game.spiderwick.rules import effects, trails
from game.spiderwick.rules.cards import Card
from game.spiderwick.rules.edition import Edition
from game.spiderwick.rules.effects import Position
from game.spiderwick.rules.figures import CHILD_FIGURES, COLOUR, SIDE, TO_GO, outdoors
from game.spiderwick.rules.trails import CHILDREN, GOBLINS, OTHER

ROLLS = range(1, 7)
STRIDES = range(2, 8)  # A roll, and about one step from the card.
LURKING = 6  # A side without the guide waits near its last swords, this far from its goal.
THEFT = 0.12  # The chance of losing the guide in an ordinary round.
CARD = 0.45  # How much one combat card tilts the odds, while the hands are close.
STRAGGLER = 0.002  # And one step of any figure, so that those behind keep coming.


def standing(edition: Edition, position: Position, side: str, mover: str, wary: bool) -> float:
    """The chance that `side` wins, with `mover` next. A wary player weighs the coming roll too."""
    squares, hands, guide = position
    holding = SIDE[guide]
    chasing = OTHER[holding]
    nearest = {CHILDREN: 99, GOBLINS: 99}
    behind = 0
    for figure, square in squares.items():
        own = SIDE[figure]
        to_go = TO_GO[own][square]
        behind += to_go if own == holding else -to_go
        if to_go < nearest[own]:
            nearest[own] = to_go
    lead, chase = nearest[holding], nearest[chasing]
    if lead == 0:
        return float(side == holding)

    keeps = _holder_next(lead, chase) if mover == holding else _chaser_next(lead, chase)
    margin = _card_margin(edition, hands) * (1 if holding == CHILDREN else -1)
    # Cards count for less as the time in which to play them runs out.
    weight = min(1.0, (lead + 4) / 20)
    keeps = _tilt(keeps, CARD * weight * margin / (1 + abs(margin) / 4) - STRAGGLER * behind)
    if wary:
        if mover == holding == CHILDREN:  # They are about to choose their holder afresh.
            best_armed = max(outdoors(squares, CHILDREN), key=hands.__getitem__)
            position = Position(squares, hands, best_armed)
        risk = theft_chance(edition, position) * (1 - finish_chance(lead) * (mover == holding))
        keeps += risk * min(0.0, 1 - _chaser_next(chase, lead + 3) - keeps)
    return keeps if side == holding else 1 - keeps


def finish_chance(to_go: int) -> float:
    """The chance that one turn covers this distance."""
    return max(0.0, min(1.0, (7.5 - to_go) / 6))


def theft_chance(edition: Edition, position: Position) -> float:
    """The chance that the side without the guide wins it on its next turn."""
    squares, hands, guide = position
    team = len(hands) - 1
    if guide != GOBLINS:
        if not effects.within_reach(edition, position, guide):
            return 0.0
        goblins = outdoors(squares, GOBLINS)
        reaches = [
            _reach(edition, GOBLINS, squares[goblin], squares[guide], team) for goblin in goblins
        ]
        reach = sum(map(max, zip(*reaches, strict=True))) / len(ROLLS)
        return reach * _win_chance(edition, hands[guide], hands[GOBLINS], GOBLINS)
    safe = 1.0
    prey = min((squares[g] for g in outdoors(squares, GOBLINS)), key=TO_GO[GOBLINS].__getitem__)
    for child in outdoors(squares, CHILDREN):
        reach = sum(_reach(edition, CHILDREN, squares[child], prey, team)) / len(ROLLS)
        safe *= 1 - reach * _win_chance(edition, hands[child], hands[GOBLINS], CHILDREN)
    return 1 - safe


@cache
def draws(edition: Edition, side: str) -> tuple[tuple[Card, float], ...]:
    """Each different card of a side, and its share of the box."""
    box = edition.cards[COLOUR[side]]
    kinds = Counter(card._replace(id="", kind=None) for card in box)
    return tuple((card, count / len(box)) for card, count in kinds.items())


def _card_margin(edition: Edition, hands: dict[str, int]) -> float:
    """The children's lead in cards. Only one of them fights at a time, and goblins win ties."""
    children = [count for seat, count in hands.items() if seat != GOBLINS]
    attacks = 0.6 * max(children) + 0.4 * sum(children)
    # A parry that must suit the attack is worth about half as much.
    return attacks - hands[GOBLINS] * (0.5 if edition.kinds else 1) - 0.5


@cache
def _win_chance(edition: Edition, attacks: int, parries: int, side: str) -> float:
    """An attacker draws before the fight, and that card may make up for a small lack."""
    if edition.kinds:
        attacks = attacks or edition.empty_handed_cards
        wins = partial(Knowledge(edition, {}, {}).child_wins, CHILD_FIGURES[0])
        if side == CHILDREN:
            return (wins(attacks, parries) + wins(attacks + 1, parries)) / 2
        return 1 - (wins(attacks, parries) + wins(attacks, parries + 1)) / 2
    cards_short = parries + 1 - attacks if side == CHILDREN else attacks - parries
    if cards_short <= 0:
        return 1.0
    return (0.7 if side == CHILDREN else 0.5) if cards_short == 1 else 0.05


def _tilt(chance: float, amount: float) -> float:
    factor = 1 + amount if amount > 0 else 1 / (1 - amount)
    return chance * factor / (chance * factor + 1 - chance)


@cache
def _holder_next(lead: int, chase: int) -> float:
    """The holders' chance in a bare race of two distances, with a steady risk of theft."""
    after = (_chaser_next(lead - stride, chase) if stride < lead else 1.0 for stride in STRIDES)
    return min(0.99, sum(after) / len(STRIDES))


@cache
def _chaser_next(lead: int, chase: int) -> float:
    total = 0.0
    for stride in STRIDES:
        closer = max(chase - stride, min(chase, LURKING))
        total += (1 - THEFT) * _holder_next(lead, closer) + THEFT * (1 - _holder_next(closer, lead))
    return total / len(STRIDES)


@cache
def _reach(edition: Edition, side: str, start: str, prey: str, team: int) -> tuple[float, ...]:
    """For each roll, the best chance of ending the turn on swords or on the prey's square."""
    return tuple(
        max(_hit(edition, side, end, prey, team) for end in trails.walks(side, start, roll, False))
        for roll in ROLLS
    )


@cache
def _hit(edition: Edition, side: str, square: str, prey: str, team: int) -> float:
    ends = _landings(edition, side, square, team)
    return sum(share for end, share in ends if end == prey or end in edition.swords)


@cache
def _landings(edition: Edition, side: str, square: str, team: int) -> tuple[tuple[str, float], ...]:
    """Where the card leaves a chaser who walks to this square."""
    steps = (
        (effects.card_steps(edition, c, side, square, team, True), share)
        for c, share in draws(edition, side)
    )
    return tuple((trails.forced(side, square, n, False)[-1], share) for n, share in steps)
