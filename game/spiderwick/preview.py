"""What each legal move would lead to, from a view alone, and so before any card is drawn."""

from typing import cast

from game.spiderwick.editions import edition_of
from game.spiderwick.rules import effects, house, trails
from game.spiderwick.rules.figures import SIDE, TO_GO, indoors
from game.spiderwick.rules.trails import CHILDREN, GOBLINS
from game.spiderwick.views import Consequences, FightView, Preview, Result, SpiderwickView


def preview(view: SpiderwickView) -> dict[str, Preview]:
    return {move: _lead(view, *move.split()) for move in view["legal"]}


def squares_in(view: SpiderwickView) -> dict[str, str]:
    return {figure: facts["square"] for figure, facts in view["figures"].items()}


def fight_in(view: SpiderwickView) -> FightView:
    assert view["fight"] is not None
    return view["fight"]


def mover(view: SpiderwickView, move: str) -> tuple[str, str]:
    """The figure that a `go` or a `stay` is about, and the square on which it would end."""
    names = move.split()[1:]
    figure = names[0] if len(names) == 2 else view["active"]
    return figure, names[-1] if names else view["figures"][figure]["square"]


def _lead(view: SpiderwickView, verb: str, *names: str) -> Preview:
    if verb == "go":
        return _walk(view, *mover(view, " ".join((verb, *names))))
    if verb == "stay":
        figure, square = mover(view, verb)
        return {"result": "retry" if view["retry"] else "stay", "figure": figure, "square": square}
    result = cast(Result, verb)  # Any other move is its own result.
    if verb == "turn":
        return {"result": result, "room": names[0], "square": house.TOKEN_SQUARES[names[0]]}
    if verb in ("holder", "give", "attack"):
        stakes = _stakes(view, fight_in(view)["arriver"], names[0]) if verb == "attack" else {}
        square = view["figures"][names[0]]["square"]
        return {"result": result, "figure": names[0], "square": square, **stakes}
    if verb == "strike" and (hand := view["cards"].get(view["to_move"][0])):
        return {"result": result, "card": hand[int(names[0]) - 1]}
    if verb in ("fight", "yield"):
        child, goblin = fight_in(view)["child"], fight_in(view)["goblin"]
        assert child and goblin
        return {"result": result, **_stakes(view, child, goblin)}
    return {"result": result}


def _stakes(view: SpiderwickView, figure: str, opponent: str) -> Consequences:
    child = figure if SIDE[figure] == CHILDREN else opponent
    played = fight_in(view)["played"]
    attacks = view["hands"][child] + played[CHILDREN] - played[GOBLINS]
    stakes: Consequences = {"for_guide": view["guide"] in (child, GOBLINS)}
    if not edition_of(view).kinds:
        stakes["favourite"] = effects.fight_winner(attacks, view["hands"][GOBLINS])
    return stakes


def _walk(view: SpiderwickView, figure: str, end: str) -> Preview:
    now, side = view["figures"][figure], SIDE[figure]
    die = view["die"] or 0
    opponents: list[str] = []
    result: Result | None
    if indoors(now["square"]):
        path = house.walks(now["square"], die, view["door_open"])[end]
        on_token = house.TOKEN_ROOM.get(end) in view["tokens"]["rooms"]
        result = "leave" if end == house.OUTSIDE else "token" if on_token else None
    else:
        path = trails.walks(side, now["square"], die, now["carrying"])[end]
        assert view["guide"]
        there = effects.Position(squares_in(view) | {figure: end}, view["hands"], view["guide"])
        result, opponents = effects.arrival(edition_of(view), there, figure)
    return {
        "result": "win" if end == trails.GOAL[side] else result or "walk",
        "figure": figure,
        "square": end,
        "path": list(path),
        "distance": TO_GO[side][end],
        "nearer": TO_GO[side][end] < now["distance"],
        "opponents": opponents,
        "steps_to": _bearings(view, end) if indoors(end) else None,
    }


def _bearings(view: SpiderwickView, square: str) -> dict[str, int]:
    """What a glance at the house tells: the steps to each token, or else to the open door."""
    if view["door_open"]:
        return {"door": house.steps_out(square)}
    rooms = view["tokens"]["rooms"]
    return {room: house.distance(square, house.TOKEN_SQUARES[room]) for room in rooms}
