"""All that the board draws at one moment, and what moves during an event."""

from game.spiderwick.presenter.cards import recent_cards
from game.spiderwick.presenter.fight import is_from_afar, scene_fight, sign_of
from game.spiderwick.presenter.figures import hero_of, moods_of, placed
from game.spiderwick.presenter.find import find
from game.spiderwick.presenter.lessons import story
from game.spiderwick.presenter.names import Shown
from game.spiderwick.presenter.narration import last_before
from game.spiderwick.presenter.squares import remarks
from game.spiderwick.presenter.strip import lane, leading
from game.spiderwick.presenter.tokens import scene_tokens
from game.spiderwick.rules.figures import indoors
from game.spiderwick.rules.house import TOKEN_SQUARES
from game.spiderwick.rules.trails import CHILDREN, GOBLINS
from game.spiderwick.views import (
    FightEvent,
    GuideEvent,
    Motion,
    SpiderwickEvent,
    SpiderwickScene,
    Spot,
)


def scene(shown: Shown) -> SpiderwickScene:
    found = _board(shown, moods := moods_of(shown))
    if found["area"] == "house":
        found["tokens"] = scene_tokens(shown)
    if fight := scene_fight(shown, moods):
        found["fight"] = fight
    if cards := recent_cards(shown):
        found["cards"] = cards
    if event := shown.moment.event:
        if event["kind"] == "roll":
            found["die"] = event["value"]
        if motion := _motion(shown, event, found):
            found["motion"] = motion
        if turned := find(shown):
            found["find"] = turned
        return found
    found["remarks"] = remarks(shown, found["area"])
    if shown.view["phase"] == "walking" and shown.view["die"]:
        found["die"] = shown.view["die"]
    if lines := story(shown):
        found["story"] = lines
    return found


def _board(shown: Shown, moods: dict[str, str]) -> SpiderwickScene:
    frame, event, hero = shown.frame, shown.moment.event, hero_of(shown)
    is_walking = event and event["kind"] == "walk"
    square = event["path"][0] if is_walking else frame["figures"][hero]["square"]
    is_forest = frame["stage"] == "race" and not indoors(square)
    house = "house-open" if frame["door_open"] else "house"
    return {
        "area": "forest" if is_forest else "house",
        "scenery": f"forest-{frame['edition']}" if is_forest else house,
        "hero": hero,
        "figures": placed(frame, "forest" if is_forest else "house", moods),
        "lanes": [lane(frame, side, moods) for side in (CHILDREN, GOBLINS)],
    }


def _motion(shown: Shown, event: SpiderwickEvent, board: SpiderwickScene) -> Motion | None:
    if event["kind"] == "roll":
        return {"kind": "roll"}
    if event["kind"] == "walk":
        return {"kind": "leap" if event["cause"] == "red-leaf" else "walk", "path": event["path"]}
    if event["kind"] == "token":
        return {"kind": "flip", "squares": [TOKEN_SQUARES[event["room"]]]}
    if event["kind"] == "cover":
        return {"kind": "flip", "squares": [TOKEN_SQUARES[room] for room in event["rooms"]]}
    if event["kind"] == "fight" and is_from_afar(shown.frame):
        return _challenge(shown, event, _spots(board))
    return _flight(shown, event, _spots(board)) if event["kind"] == "guide" else None


def _spots(board: SpiderwickScene) -> dict[str | None, Spot]:
    return {f["name"]: {"square": f["square"], "shift": f["shift"]} for f in board["figures"]}


def _challenge(shown: Shown, event: FightEvent, spots: dict[str | None, Spot]) -> Motion:
    """It comes from whoever stands on the swords, or from the goblin who jumps out."""
    start, end = spots[event["goblin"]], spots[event["child"]]
    if event["cause"] == "swords" and event["arriver"] == event["child"]:
        start, end = end, start
    return {"kind": "flight", "picture": sign_of(shown.frame), "start": start, "end": end}


def _flight(shown: Shown, event: GuideEvent, spots: dict[str | None, Spot]) -> Motion | None:
    """The guide comes from whoever had it, or else from the token that was turned last."""
    end = spots.get(leading(shown.frame, event["holder"]))
    start = spots.get(leading(shown.frame, event["previous"]))
    if event["cause"] == "found":
        start = {"square": TOKEN_SQUARES[last_before(shown, event, "token")["room"]], "shift": 0}
    return (
        {"kind": "flight", "picture": "guide", "start": start or end, "end": end} if end else None
    )
