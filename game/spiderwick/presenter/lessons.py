"""The opening story, the lessons that a device is given once, and those of the guided match."""

from game.presenter.text import Text, say, sentences
from game.presenter.words import Lesson
from game.spiderwick.presenter import pictures
from game.spiderwick.presenter.names import Shown
from game.spiderwick.presenter.prompts import first_presses, prompt
from game.spiderwick.rules.figures import SIDE


def story(shown: Shown) -> list[Text]:
    """A line for each picture of the aim, while the match is only just beginning."""
    view, moment = shown.view, shown.moment
    is_opening = view["turn"] <= len(moment.players) and view["phase"] != "walking"
    if not is_opening or view["fight"] or moment.secret or not moment.actor:
        return []
    # The children were told to look away while the tokens were hidden, so it waits for their turn.
    if SIDE[moment.actor] == "goblins" and len(moment.seats) > 1:
        return []
    # In the short game the guide has been found already.
    first = "spiderwick-story-found" if view["guide"] else "spiderwick-aim-1"
    return [say(first), say("spiderwick-aim-2"), say("spiderwick-aim-3")]


def lessons(shown: Shown) -> list[Lesson]:
    actor, is_guided = shown.moment.actor, shown.moment.is_guided
    if not actor:
        return []
    found: list[Lesson] = []
    if lines := story(shown):
        role = say("spiderwick-guided-search" if is_guided else f"spiderwick-role-{SIDE[actor]}")
        spoken = sentences(*lines, role)
        found.append({"id": "story", "text": role, "spoken": spoken, "once": "spiderwick-story"})
    if topic := _first_time(shown, is_guided):
        text = say(f"spiderwick-lesson-{topic}")
        found.append({"id": topic, "text": text, "once": f"spiderwick-{topic}"})
        if any(offer["facts"]["kind"] == "parry" for offer in first_presses(shown)):
            found[-1]["is_prompt"] = True
    if not is_guided:
        return found
    found.append({"id": "guided", "text": _guided(shown)})
    face = pictures.face("mallory")
    return [{**lesson, "face": face, "with_hint": True, "is_prompt": True} for lesson in found]


def _first_time(shown: Shown, is_guided: bool) -> str | None:
    view, phase = shown.view, shown.view["phase"]
    if phase == "fighting":
        return "kinds" if "gone" in view else "fight"
    if any(offer["facts"].get("is_short_cut") for offer in shown.offers):
        return "short-cut"
    if phase in ("holder", "cage"):
        return phase
    if phase == "walking" and not view["door_open"] and not is_guided:
        return "tokens"
    if phase == "rolling" and any(e["kind"] in ("cage-won", "cage-spent") for e in view["log"]):
        return "cage"
    return None


def _guided(shown: Shown) -> Text:
    """The heading names the aim and the hand shows the way, so a walk needs only its reason."""
    view = shown.view
    if view["phase"] == "walking" and not view["figures"]["jared"]["indoors"]:
        return say("spiderwick-guided-trail")
    if view["phase"] == "walking" and not view["door_open"]:
        return say("spiderwick-guided-steps")
    return prompt(shown)
