"""What the player is asked, what their side is after, and what a hint says."""

from game.presenter.text import Text, say, sentences
from game.spiderwick.presenter.hand import is_arranging
from game.spiderwick.presenter.names import Shown, about_token
from game.spiderwick.presenter.offers import SpiderwickOffer
from game.spiderwick.presenter.tokens import wanted
from game.spiderwick.rules.figures import SIDE
from game.spiderwick.rules.trails import GOBLINS
from game.spiderwick.views import SpiderwickHint


def first_presses(shown: Shown) -> list[SpiderwickOffer]:
    return [offer for offer in shown.offers if "after" not in offer]


def prompt(shown: Shown) -> Text:
    view, phase = shown.view, shown.view["phase"]
    kinds = {offer["facts"]["kind"] for offer in first_presses(shown)}
    if not kinds:
        return ""
    if phase in ("hiding", "turning"):
        return about_token(f"ask-{phase}", wanted(shown.frame))
    if "retry" in kinds:
        return say("spiderwick-ask-retry-or-walk")
    if phase == "walking":
        if any(offer["facts"].get("is_for_guide") for offer in first_presses(shown)):
            return say("spiderwick-ask-chance")
        question = "spiderwick-ask-walker" if "walker" in kinds else "spiderwick-ask-walking"
        return say(question, die=view["die"] or 0)
    if phase == "attacking" and view["fight"] and view["fight"]["cause"] == "red-print":
        return say("spiderwick-ask-attacker")
    if shown.moment.secret and "strike" in kinds:
        # The fight goes on by itself from here, and the others have their eyes shut.
        asked = say("spiderwick-ask-order" if is_arranging(shown) else "spiderwick-ask-strike")
        return sentences(asked, say("spiderwick-then-show"))
    if shown.moment.obvious and shown.moment.obvious.kind == "next-card":
        return say("spiderwick-ask-next-card")
    if "strike" in kinds or "parry" in kinds:
        return say("spiderwick-ask-strike" if "strike" in kinds else "spiderwick-ask-parry")
    if phase == "rolling" and view["retry"]:
        return say("spiderwick-ask-retry")
    return say(f"spiderwick-ask-{phase}")


def _player(shown: Shown) -> str:
    moment, event = shown.moment, shown.moment.event
    if moment.viewer or not event:
        return moment.viewer or moment.actor or shown.view["active"]
    is_turn = event["kind"] == "roll" and event["purpose"] != "retreat"
    return str(event["seat"]) if is_turn else shown.frame["mover"]


def status(shown: Shown) -> Text:
    """The aim of whoever is playing, in a few words."""
    frame, side = shown.frame, SIDE[_player(shown)]
    if frame["winner"]:
        return ""
    if frame["fight"] and not frame["fight"]["loser"]:
        return say("spiderwick-goal-fight")
    if frame["stage"] == "race":
        has_guide = frame["guide"] and SIDE[frame["guide"]] == side
        return say(f"spiderwick-goal-{side if has_guide else 'chase'}")
    if side == GOBLINS:
        return say("spiderwick-goal-search-goblins")
    if frame["door_open"] or not wanted(frame):
        return say("spiderwick-goal-door")
    return say("spiderwick-goal-search-children", number=wanted(frame))


def advice(shown: Shown, hint: SpiderwickHint, presses: list[str]) -> Text:
    frame, actor = shown.frame, shown.moment.actor
    guide = frame["guide"] if frame["stage"] == "race" and not frame["fight"] else None
    if hint["reason"] == "roll" and guide and actor and SIDE[guide] != SIDE[actor]:
        return say("spiderwick-chase-hint")
    reason = say(f"spiderwick-hint-{hint['reason']}")
    offers = first_presses(shown)
    offer = next((offer for offer in offers if offer["move"] in presses), None)
    if not offer or len(offers) == 1:
        return reason
    if offer["facts"]["kind"] == "win":  # Its label is a sentence already.
        return sentences(offer["label"], reason)
    return say("spiderwick-hint", move=offer["label"], reason=reason)
