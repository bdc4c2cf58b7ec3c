"""What is taught during play."""

from game.focus.presenter.desk import Shown
from game.focus.presenter.narration import narrate, why_wrong
from game.focus.presenter.notebook import goal_text
from game.focus.rules.round import partner
from game.presenter.text import joined, say, sentences
from game.presenter.words import Lesson

GUIDED_STEPS = 5  # One for each of the player's first picks.
HINTED_STEPS = 2


def lessons(shown: Shown, seat: str) -> list[Lesson]:
    view, last = shown.view, shown.log[-1]
    picks = len(view.get("taken", view["clues"])[seat])
    if last["kind"] == "spared":
        text = sentences(narrate(shown, last), why_wrong(shown))
        return [{"id": f"spared-{last['card']}", "text": text}] if shown.moment.is_guided else []
    if shown.moment.is_guided:
        step = min(picks + 1, GUIDED_STEPS)
        text = say(f"focus-guide-{step}", name=shown.name(partner(seat)))
        return [{"id": f"guide-{step}", "text": text, "with_hint": step <= HINTED_STEPS}]
    mode = view["options"]["mode"]
    is_due = {
        "junior": mode == "junior",
        "base": mode == "base" and "chances_left" not in view,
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
    # A case's story comes with the first pick, and its stars with the second.
    if "stars" in view and view["round"] == 1 and view["phase"] == "picking":
        case = view["options"]["casebook"]
        if picks == 0:
            title, story = say(f"focus-case-{case}"), say(f"focus-story-{case}")
            found.append({"id": "story", "text": joined(" ", [title, "—", story])})
        elif picks == 1:
            goals = joined(" · ", map(goal_text, view["stars"]))
            found.append({"id": "goals", "text": say("focus-goals-are", goals=goals)})
    return found
