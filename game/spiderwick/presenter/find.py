"""A token that has just been turned over, shown large."""

from typing import Literal

from game.spiderwick.presenter.names import Shown
from game.spiderwick.presenter.narration import last_before
from game.spiderwick.presenter.pictures import in_mood
from game.spiderwick.presenter.tokens import wanted
from game.spiderwick.views import Find

UPSTAIRS = ("attic", "bedroom")


def find(shown: Shown) -> Find | None:
    event = shown.moment.event
    look: Literal["right", "wrong", "triumph"]
    if event and event["kind"] == "guide" and event["cause"] == "found":
        turned, picture, look = last_before(shown, event, "token"), "guide", "triumph"
    elif event and event["kind"] == "token":
        turned, picture = event, f"token{event['number']}"
        look = "right" if event["in_order"] else "wrong"
    else:
        return None
    return {
        "picture": picture,
        "finder": in_mood(turned["figure"], "sad" if look == "wrong" else "glad"),
        "look": look,
        "wanted": 0 if look == "triumph" else wanted(shown.frame),
        # Where the token lies is the thing to remember, so it stays in sight.
        "edge": "bottom" if turned["room"] in UPSTAIRS else "top",
    }
