"""The sound of each event and the time that it takes, in milliseconds at the calm pace.

A card stays in sight during what follows it, and a fight's cards until the fight is over, so the
time to read them is far longer than the time that they hold.
"""

from game.presenter.base import Timing
from game.spiderwick.presenter.fight import is_from_afar, may_look_again
from game.spiderwick.presenter.names import Shown
from game.spiderwick.rules import trails
from game.spiderwick.rules.figures import indoors
from game.spiderwick.views import CardEvent, RollEvent, SpiderwickEvent, WalkEvent

OWN_ROLL, ROLL = 450, 330
STEP, LONGEST_WALK, LEAP = 125, 560, 800
OWN_CARD, CARD, HIDDEN_CARD, ATTACK_CARD = 800, 600, 260, 1400
FLIP, RIGHT_TOKEN, WRONG_TOKEN, COVER = 300, 1200, 2000, 1200
GUIDE, TRIUMPH = 1000, 1500
GLANCE, SENTENCE = 450, 900
CHALLENGE, FACE_OFF, EYES_OPEN = 900, 800, 3500

NO_TIME: Timing = {"moves": 0, "holds": 0}
FIXED: dict[str, Timing] = {
    "cover": {"sound": "card", "moves": FLIP, "holds": COVER},
    "take": {"moves": 0, "holds": GLANCE},
    "fight": {"sound": "clash", "moves": 0, "holds": FACE_OFF},
    "strike": {"sound": "clash", "moves": 0, "holds": 1100},
    "parry": {"sound": "clash", "moves": 0, "holds": 1100},
    "defeat": {"moves": 0, "holds": 1100},
    **dict.fromkeys(("hide", "cages-taken", "shuffle", "win"), NO_TIME),
}


def timing(shown: Shown, event: SpiderwickEvent) -> Timing:
    if event["kind"] == "roll":
        return _roll(shown, event)
    if event["kind"] == "walk":
        return _walk(shown, event)
    if event["kind"] == "card":
        return {"sound": "card", "moves": 0, "holds": _card(shown, event)}
    if event["kind"] == "token":
        if event["in_order"]:
            return {"sound": "good", "moves": FLIP, "holds": RIGHT_TOKEN}
        return {"sound": "bad", "moves": FLIP, "holds": WRONG_TOKEN}
    if event["kind"] == "guide":
        flight: Timing = {"moves": GUIDE, "holds": TRIUMPH if event["cause"] == "found" else 0}
        return flight if event["cause"] == "chosen" else {**flight, "sound": "good"}
    if event["kind"] == "fight" and is_from_afar(shown.frame):
        return {"sound": "clash", "moves": CHALLENGE, "holds": 0}
    if event["kind"] == "strike" and may_look_again(shown):
        return {**FIXED["strike"], "holds": EYES_OPEN}
    return FIXED.get(event["kind"], {"moves": 0, "holds": SENTENCE})


def pause(shown: Shown) -> int:
    """Each event takes the time that it needs, but a challenge from afar shows no cards yet."""
    fight = shown.frame["fight"]
    is_opening = fight and not fight["cards"] and not fight["loser"]
    return GLANCE if is_opening and is_from_afar(shown.frame) else 0


def _roll(shown: Shown, event: RollEvent) -> Timing:
    is_own, fight = event["seat"] in shown.moment.seats, shown.frame["fight"]
    for_cage = event["purpose"] in ("cages", "cage")
    loser = shown.frame["figures"][fight["loser"]] if fight and fight["loser"] else None
    is_cornered = loser and loser["square"] in trails.START.values()
    if (event["purpose"] == "retreat" and is_cornered) or (for_cage and not is_own):
        return NO_TIME
    return {"sound": "die", "moves": OWN_ROLL if is_own else ROLL, "holds": GLANCE * for_cage}


def _walk(shown: Shown, event: WalkEvent) -> Timing:
    if event["cause"] == "red-leaf":
        return {"sound": "bad", "moves": LEAP, "holds": 0}
    time = min(LONGEST_WALK, (len(event["path"]) - 0.5) * STEP)
    is_in_house = shown.frame["stage"] != "race" or indoors(event["path"][0])
    return {"moves": round(time * (1.5 if is_in_house else 1)), "holds": 0}


def _card(shown: Shown, event: CardEvent) -> int:
    if shown.frame["drawn"][-1]["action"] in ("push", "disarm"):
        return ATTACK_CARD
    if event["seat"] in shown.moment.seats:
        return OWN_CARD
    return CARD if "id" in event else HIDDEN_CARD
