"""Whose moment it is, how each figure feels, and where it stands."""

from game.spiderwick.presenter.names import Shown
from game.spiderwick.presenter.pictures import in_mood
from game.spiderwick.presenter.strip import leading
from game.spiderwick.rules import house, trails
from game.spiderwick.rules.figures import indoors
from game.spiderwick.views import SceneFigure, SpiderwickFrame

# In hundredths of a square.
GAP, GAP_AT_CAMP, ROOM_FOR_TOKEN = 62, 84, 18


def hero_of(shown: Shown) -> str:
    frame, view, event = shown.frame, shown.view, shown.moment.event
    if frame["fight"]:
        return frame["fight"]["loser"] or frame["mover"]
    if event:
        who = event["seat"] if event["kind"] == "roll" else event.get("figure", event.get("holder"))
    elif frame["winner"]:
        who = None
    elif view["active"] == trails.GOBLINS and view["phase"] == "walking" and shown.offers:
        who = shown.offers[0]["facts"]["figure"]
    else:
        who = view["to_move"][0] if view["phase"] == "holder" else view["active"]
    if who == trails.GOBLINS and frame["stage"] == "race":
        who = leading(frame, trails.GOBLINS)
    return str(who) if who in frame["figures"] else frame["mover"]


def moods_of(shown: Shown) -> dict[str, str]:
    """Those who are not calm."""
    frame, fight, event = shown.frame, shown.frame["fight"], shown.moment.event
    if winner := frame["winner"]:
        return {n: "glad" if f["side"] == winner else "sad" for n, f in frame["figures"].items()}
    if fight and fight["loser"]:
        return {fight["child"]: "glad", fight["goblin"]: "glad", fight["loser"]: "sad"}
    match event:
        case {"kind": "guide", "holder": who} | {"kind": "token", "in_order": True, "figure": who}:
            return {who: "glad"}
        case {"kind": "token", "figure": who}:
            return {who: "sad"}
        case {"kind": "walk", "cause": "push" | "red-leaf", "figure": who}:
            return {who: "sad"}
    return {}


def placed(frame: SpiderwickFrame, area: str, moods: dict[str, str]) -> list[SceneFigure]:
    """Those that can be seen in this area. Several on one square stand side by side."""
    groups: dict[str | None, list[str]] = {}
    for name, figure in frame["figures"].items():
        square = figure["square"]
        if area == "forest":
            groups.setdefault(None if indoors(square) else square, []).append(name)
        elif indoors(square) or square in trails.START.values():
            groups.setdefault(square, []).append(name)
    figures = []
    for spot, names in groups.items():
        gap = GAP_AT_CAMP if spot == trails.START[trails.GOBLINS] else GAP
        aside = ROOM_FOR_TOKEN if house.TOKEN_ROOM.get(spot or "") in frame["tokens"] else 0
        for place, name in enumerate(names):
            shift = gap * (2 * place + 1 - len(names)) // 2 - aside
            picture = in_mood(name, moods.get(name))
            one: SceneFigure = {"name": name, "picture": picture, "square": spot, "shift": shift}
            if len(names) > 1:
                one["is_crowded"] = True
            if frame["figures"][name]["carrying"]:
                one["has_guide"] = True
            figures.append(one)
    return figures
