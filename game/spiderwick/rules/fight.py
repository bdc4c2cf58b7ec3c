"""A fight, from the choice of opponent to the loser's retreat."""

from game.spiderwick.rules import trails, turns
from game.spiderwick.rules.figures import SEAT, SIDE
from game.spiderwick.rules.state import Fight, State
from game.spiderwick.rules.trails import CHILDREN, GOBLINS, OTHER
from game.spiderwick.views import BlowEvent, DefeatCause, DefeatEvent, FightCause


def provoke(state: State, cause: FightCause, arriver: str, opponents: list[str]) -> None:
    state.fight = Fight(cause, arriver, opponents)
    state.ask("attacking", GOBLINS if cause == "red-print" else SEAT[arriver])


def attack(state: State, fight: Fight, opponent: str) -> None:
    fight.fighters = {SIDE[figure]: figure for figure in (fight.arriver, opponent)}
    child, goblin = fight.fighters[CHILDREN], fight.fighters[GOBLINS]
    state.log.add(
        {
            "kind": "fight",
            "cause": fight.cause,
            "arriver": fight.arriver,
            "child": child,
            "goblin": goblin,
        }
    )
    if not state.hands[child]:
        state.take_combat(child, state.edition.empty_handed_cards, "take")
    state.ask("fighting", child)


def moves(state: State) -> list[str]:
    """They follow from the size of a hand alone, so they tell nothing of what it holds."""
    count = len(state.hands[state.asked])
    if not count:
        return ["yield"]
    if not state.edition.kinds:
        return ["fight", "yield"]
    if state.asked == GOBLINS:
        return ["parry", "yield"]
    return [*(f"strike {place}" for place in range(1, count + 1)), "yield"]


def is_first_choice(state: State) -> bool:
    """Whether a child is about to pick, among cards that differ, the one that opens a fight."""
    is_opening = state.phase == "fighting" and state.fight is not None and not state.fight.played
    return is_opening and bool(state.edition.kinds) and len(state.hands[state.asked]) > 1


def parry(state: State, fight: Fight) -> None:
    """The goblins play a card that suits the attack, or else they lose."""
    kinds = [card.kind for card in state.hands[GOBLINS]]
    if fight.played[-1].kind in kinds:
        play_card(state, fight, kinds.index(fight.played[-1].kind))
    else:
        _lose(state, fight, "no-parry")


def play_card(state: State, fight: Fight, place: int = -1) -> None:
    seat, side = state.asked, SIDE[state.asked]
    card = state.hands[seat].pop(place)
    state.piles[side].discards.append(card)
    fight.played.append(card)
    blow: BlowEvent = {
        "kind": "strike" if side == CHILDREN else "parry",
        "seat": seat,
        "figure": fight.fighters[side],
    }
    face_up: BlowEvent = {**blow, "id": card.id}
    state.show_side(seat, face_up if state.edition.open_fights else blow, face_up)
    state.ask("fighting", SEAT[fight.fighters[OTHER[side]]])


def concede(state: State, fight: Fight) -> None:
    _lose(state, fight, "yielded" if state.hands[state.asked] else "no-cards")


def _lose(state: State, fight: Fight, cause: DefeatCause) -> None:
    seat, side = state.asked, SIDE[state.asked]
    fight.loser, winner = fight.fighters[side], fight.fighters[OTHER[side]]
    defeat: DefeatEvent = {"kind": "defeat", "loser": fight.loser, "winner": winner, "cause": cause}
    if state.edition.kinds:
        fight.shown = list(state.hands[seat])
        defeat["ids"] = [card.id for card in fight.shown]
    state.log.add(defeat)
    if side == GOBLINS and len(fight.played) == 1:
        state.take_combat(winner, state.edition.first_blow_cards, "take")
    if state.guide != seat:
        _disarm_loser(state)
    elif side == GOBLINS:
        state.ask("giving", GOBLINS)
    else:
        give_guide(state, GOBLINS)


def give_guide(state: State, seat: str) -> None:
    state.hand_guide(seat, "fight")
    _disarm_loser(state)


def retreat(state: State, fight: Fight) -> None:
    state.force(fight.fighters[SIDE[state.asked]], -state.roll("retreat"), "retreat")
    turns.end_turn(state)


def is_cornered(state: State) -> bool:
    """Whether a fight's loser stands on its own start, and so cannot go back."""
    loser = state.fight.loser if state.fight else None
    return loser is not None and state.squares[loser] == trails.START[SIDE[loser]]


def _disarm_loser(state: State) -> None:
    seat = state.asked
    if count := len(state.discard(seat, len(state.hands[seat]))):
        state.log.add({"kind": "discard", "seat": seat, "count": count, "cause": "defeat"})
    if seat == GOBLINS:
        state.take_combat(seat, state.edition.beaten_goblin_cards, "take")
    if is_cornered(state) and not state.edition.roll_on_start:
        turns.end_turn(state)
    else:
        state.ask("retreating", seat)
