"""The set-up and stage 1: hiding the tokens, winning cages, and finding the guide."""

from game.spiderwick.rules import house, turns
from game.spiderwick.rules.state import State
from game.spiderwick.rules.trails import CHILDREN, GOBLINS
from game.spiderwick.views import CoverCause, HideEvent

CAGES = (1, 2, 3, 4, 5, 6)
RETRY_ROLL = 3


def skip(state: State) -> None:
    """Set up the short game."""
    state.squares |= dict.fromkeys(state.seats_of[CHILDREN], house.OUTSIDE)
    state.guide = state.seats[0]
    state.cages_won = list(CAGES[: state.head_start.cages])
    _start_race(state)
    for child in state.seats_of[CHILDREN]:
        _equip(state, child, is_first=child == state.guide)
    turns.begin_round(state)


def hide(state: State, rooms: list[str]) -> None:
    state.tokens = {room: number for number, room in enumerate(rooms, 1)}
    event: HideEvent = {"kind": "hide", "rooms": sorted(rooms)}
    state.show_side(GOBLINS, event, {**event, "order": rooms})
    state.ask("taking-cages", GOBLINS)


def take_cages(state: State) -> None:
    count = state.roll("cages")
    state.cages_waiting = sorted(state.cage_draw.shuffled(CAGES)[:count])
    state.log.add({"kind": "cages-taken", "cages": state.cages_waiting})
    state.stage = "search"
    turns.begin_round(state)


def roll_for_cage(state: State) -> None:
    roll = state.roll("cage")
    if roll in state.cages_waiting:
        state.cages_waiting.remove(roll)
        state.cages_won.append(roll)
        state.log.add({"kind": "cage-won", "cage": roll})
    turns.end_turn(state)


def roll_to_retry(state: State) -> None:
    if state.roll("retry") >= RETRY_ROLL:
        state.ask("walking", state.active)
    else:
        state.log.add({"kind": "stay", "figure": state.active, "cause": "low-roll"})
        turns.end_turn(state)


def walking_moves(state: State, roll: int) -> list[str]:
    square = state.squares[state.active]
    door_open = state.guide is not None
    ends = house.walks(square, roll, door_open)
    if door_open:
        needed = house.steps_out(square)
    else:
        tokens = (house.TOKEN_SQUARES[room] for room in state.tokens)
        needed = min(house.distance(square, token) for token in tokens if token != square)
    may_stay = state.retry or roll > needed or not ends
    return [f"go {end}" for end in ends] + ["stay"] * may_stay


def go(state: State, end: str, roll: int) -> None:
    child = state.active
    state.retry = False
    state.walk(child, house.walks(state.squares[child], roll, state.guide is not None)[end], "roll")
    if house.TOKEN_ROOM.get(end) in state.tokens:
        turn_token(state, house.TOKEN_ROOM[end])
        return
    is_first = state.stage == "search"
    if end == house.OUTSIDE and is_first:
        state.hand_guide(child, "first-out")
        _start_race(state)
    if end == house.OUTSIDE:
        _equip(state, child, is_first=is_first)
    turns.end_turn(state)


def stay(state: State) -> None:
    state.log.add(
        {"kind": "stay", "figure": state.active, "cause": "retry" if state.retry else "chosen"}
    )
    if state.retry:
        turn_token(state, house.TOKEN_ROOM[state.squares[state.active]])
    else:
        turns.end_turn(state)


def turn_token(state: State, room: str) -> None:
    state.seen[room] = number = state.tokens[room]
    state.face_up.append(room)
    in_order = number == len(state.face_up)
    state.log.add(
        {
            "kind": "token",
            "figure": state.active,
            "room": room,
            "number": number,
            "in_order": in_order,
        }
    )
    if not in_order:
        mistake = len(state.face_up) > 1
        state.retry = mistake and state.team == 1
        cover_tokens(state, "mistake" if mistake else "not-first")
    elif number < len(house.TOKENS):
        state.ask("turning", state.active)
    else:
        state.tokens, state.face_up, state.seen, state.retry = {}, [], {}, False
        state.hand_guide(state.active, "found")
        turns.end_turn(state)


def cover_tokens(state: State, cause: CoverCause) -> None:
    rooms, state.face_up = state.face_up, []
    state.log.add({"kind": "cover", "rooms": rooms, "cause": cause})
    turns.end_turn(state)


def _start_race(state: State) -> None:
    state.stage = "race"
    lost, state.cages_waiting = state.cages_waiting, []
    state.log.add({"kind": "race", "cages": state.cages_won, "cages_lost": lost})
    state.take_combat(GOBLINS, state.head_start.goblin_cards, "equip")


def _equip(state: State, child: str, *, is_first: bool) -> None:
    more = state.head_start.holder_cards if is_first else 0
    state.take_combat(child, state.edition.leaving_cards + more, "equip")
