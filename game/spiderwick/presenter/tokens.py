"""The four tokens: what shows of them, and what this device knows of the rest."""

from game.presenter.text import Text, say
from game.spiderwick.presenter.names import Shown, about_token
from game.spiderwick.rules import house
from game.spiderwick.rules.trails import GOBLINS
from game.spiderwick.views import SceneToken, SpiderwickFrame


def faces(shown: Shown) -> dict[str, int | None]:
    """By room, the number that shows. A replay shows them all."""
    views = shown.moment.all_views
    hidden = views[GOBLINS]["tokens"]["hidden"] if views else None
    return {room: hidden[room] if hidden else n for room, n in shown.frame["tokens"].items()}


def wanted(frame: SpiderwickFrame) -> int:
    """The token to find next, or 0 once all are face up."""
    numbers = range(1, len(house.TOKENS) + 1)
    return next((n for n in numbers if n not in frame["tokens"].values()), 0)


def reminders(shown: Shown) -> dict[str, int]:
    """The face-down tokens that were once seen, for all but whoever hid them."""
    view, event, showing = shown.view, shown.moment.event, faces(shown)
    if view["tokens"]["hidden"]:
        return {}
    # The view already knows what the rest of the move will turn over.
    coming = [
        e["room"] for e in view["log"] if e["kind"] == "token" and event and e["n"] > event["n"]
    ]
    seen = view["tokens"]["seen"].items()
    return {room: number for room, number in seen if not showing.get(room) and room not in coming}


def token_texts(shown: Shown) -> dict[str, Text]:
    hidden = shown.view["tokens"]["hidden"] or {}
    return {room: _text(number, hidden.get(room)) for room, number in faces(shown).items()}


def _text(face: int | None, known: int | None) -> Text:
    if face:
        return about_token("token-up", face)
    return about_token("token-noted", known) if known else say("spiderwick-token-down")


def scene_tokens(shown: Shown) -> list[SceneToken]:
    hidden, seen = shown.view["tokens"]["hidden"] or {}, reminders(shown)
    tokens = []
    for room, number in faces(shown).items():
        token: SceneToken = {"square": house.TOKEN_SQUARES[room]}
        if number:
            token["face"] = f"token{number}"
        elif room in hidden:
            token["note"] = f"token{hidden[room]}"
        elif room in seen:
            text = "" if shown.moment.event else about_token("token-noted", seen[room])
            token["reminder"] = {"picture": f"token{seen[room]}", "text": text}
        tokens.append(token)
    return tokens
