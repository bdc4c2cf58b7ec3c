"""What one seat may know, built from what is allowed."""

from game.spiderwick.rules.figures import COLOUR, SEAT, SIDE, TO_GO, indoors
from game.spiderwick.rules.state import Fight, State
from game.spiderwick.rules.trails import CHILDREN, GOBLINS
from game.spiderwick.views import (
    CagesView,
    FightView,
    FigureView,
    SpiderwickFields,
    SpiderwickFrame,
)


def view(state: State, seat: str | None) -> SpiderwickFields:
    own_side = state.seats_of[SIDE[seat]] if seat else ()
    # Sorted, because the order in which the tokens were hidden is the secret.
    rooms = sorted(state.tokens)
    fields: SpiderwickFields = {
        "stage": state.stage,
        "phase": state.phase,
        "active": state.active,
        "turn": state.turn,
        "race_turn": state.race_turn,
        "die": state.die,
        "figures": {figure: _figure(state, figure) for figure in state.squares},
        "guide": state.guide,
        "guide_changes": state.guide_changes,
        "door_open": state.guide is not None,
        "tokens": {
            "rooms": rooms,
            "face_up": {room: state.tokens[room] for room in state.face_up},
            "seen": dict(state.seen),
            "hidden": dict(state.tokens) if seat == GOBLINS else None,
        },
        "retry": state.retry,
        "cages": _cages(state),
        "extra_turn": state.extra_turn,
        "hands": state.hand_sizes(),
        "cards": {owner: [card.id for card in state.hands[owner]] for owner in own_side},
        "piles": {
            COLOUR[side]: {"draw": len(pile.cards), "discards": len(pile.discards)}
            for side, pile in state.piles.items()
        },
        "fight": _fight(state.fight) if state.fight else None,
    }
    if state.edition.number > 1:
        fields["edition"] = state.edition.number
    if state.edition.kinds:
        fields["gone"] = _gone(state)
    return fields


def frame(state: State) -> SpiderwickFrame:
    fight = state.fight
    return {
        "edition": state.edition.number,
        "stage": state.stage,
        "figures": {f: {**_figure(state, f), "seat": SEAT[f]} for f in state.squares},
        "mover": state.mover,
        "guide": state.guide,
        "door_open": state.guide is not None,
        "tokens": {
            r: state.tokens[r] if r in state.face_up else None for r in sorted(state.tokens)
        },
        "cages": _cages(state),
        "hands": state.hand_sizes(),
        "gone": _gone(state) if state.edition.kinds else {},
        "drawn": [card.copy() for card in state.drawn],
        "fight": {
            "cause": fight.cause,
            "child": fight.fighters[CHILDREN],
            "goblin": fight.fighters[GOBLINS],
            "cards": [card.id for card in fight.played],
            "loser": fight.loser,
            "shown": [card.id for card in fight.shown],
        }
        if fight and fight.fighters
        else None,
        "winner": state.winner,
    }


def _figure(state: State, figure: str) -> FigureView:
    square = state.squares[figure]
    return {
        "side": SIDE[figure],
        "square": square,
        "indoors": indoors(square),
        "distance": TO_GO[SIDE[figure]][square],
        "carrying": state.carries(figure),
    }


def _gone(state: State) -> dict[str, list[str]]:
    return {COLOUR[side]: pile.gone() for side, pile in state.piles.items()}


def _cages(state: State) -> CagesView:
    return {"waiting": list(state.cages_waiting), "won": list(state.cages_won)}


def _fight(fight: Fight) -> FightView:
    return {
        "cause": fight.cause,
        "arriver": fight.arriver,
        "opponents": list(fight.opponents),
        "child": fight.fighters.get(CHILDREN),
        "goblin": fight.fighters.get(GOBLINS),
        "played": {CHILDREN: len(fight.played[::2]), GOBLINS: len(fight.played[1::2])},
        "loser": fight.loser,
    }
