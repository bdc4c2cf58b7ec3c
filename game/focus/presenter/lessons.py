"""What is taught during play."""

from game.focus.presenter.desk import Shown
from game.focus.presenter.junior import is_junior
from game.focus.presenter.narration import why_wrong
from game.focus.presenter.notebook import goal_text
from game.focus.rules.round import partner
from game.presenter.text import Text, joined, say, sentences
from game.presenter.words import Lesson

GUIDED_STEPS = 5  # One for each of the player's first picks.


def lessons(shown: Shown, seat: str) -> list[Lesson]:
    view = shown.view
    picks = len(view.get("taken", view["clues"])[seat])
    if shown.moment.is_guided:
        face = shown.face(partner(seat))
        return [{**_guided(shown, seat, picks), "face": face, "with_hint": True, "is_prompt": True}]
    if shown.log[-1]["kind"] == "spared":
        return []
    is_due = {
        "base": view["options"]["mode"] == "base" and "chances_left" not in view,
        "asides": "asides" in view and picks > 1,
        "mycroft": view["options"]["secrets"] == 2,
        "sherlock": "raise" in shown.moment.movers[seat],
        "answer": view["phase"] == "answering",
        "point": view["phase"] == "pointing",
    }
    found: list[Lesson] = [
        {"id": topic, "text": say(f"focus-lesson-{topic}"), "once": f"focus-{topic}"}
        for topic in is_due
        if is_due[topic]
    ]
    of_case = _of_case(shown)
    if not is_junior(shown):
        return found + of_case[picks : picks + 1]
    # The first junior table has room for one question, so the story is heard now and read next.
    story = of_case[0]["text"] if of_case else None
    if picks == 0:
        return [{**_first_pick(shown, story), "is_prompt": True}]
    if story:
        of_case[0]["spoken"] = ""
    return of_case[picks - 1 : picks] + found


def _of_case(shown: Shown) -> list[Lesson]:
    """A case's story and its stars, one for each pick."""
    view = shown.view
    if "stars" not in view or view["round"] > 1 or view["phase"] != "picking":
        return []
    case = view["options"]["casebook"]
    story = joined(" ", [say(f"focus-case-{case}"), "—", say(f"focus-story-{case}")])
    goals = say("focus-goals-are", goals=joined(" · ", map(goal_text, view["stars"])))
    return [{"id": "story", "text": story}, {"id": "goals", "text": goals}]


def _first_pick(shown: Shown, story: Text | None = None) -> Lesson:
    """The voice adds what the pictures show: the secret's frame, and the row to take from."""
    where = "focus-ask-side-framed" if shown.view["secrets"] else "focus-ask-side"
    spoken = sentences(story, say(where, count=shown.view["options"]["secrets"]))
    return {"id": "first-pick", "text": say("focus-guide-1"), "spoken": spoken}


def _guided(shown: Shown, seat: str, picks: int) -> Lesson:
    last = shown.log[-1]
    if last["kind"] == "spared":
        text = say("focus-guide-yours" if last["owner"] == seat else "focus-guide-mine")
        return {"id": "spared", "text": text, "spoken": sentences(text, why_wrong(shown))}
    if picks == 0:
        return _first_pick(shown)
    step = min(picks + 1, GUIDED_STEPS)
    return {"id": f"guide-{step}", "text": say(f"focus-guide-{step}")}
