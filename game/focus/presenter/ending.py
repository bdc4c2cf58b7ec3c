"""What is said at the end of a match, and what its players keep of it."""

from game.focus.presenter.desk import Shown
from game.focus.presenter.narration import last_secrets
from game.focus.rules.casebook import CASEBOOK
from game.focus.views import DayProgress, FocusProgress
from game.presenter.text import Text, say, sentences
from game.presenter.words import Ending


def ending(shown: Shown) -> Ending:
    view, rank = shown.view, shown.frame["rank"]
    assert view["outcome"] is not None
    score, case = view["outcome"]["score"], view["options"].get("casebook")
    detail: list[Text] = [last_secrets(shown)]
    if case and score:
        detail.append(say(f"focus-solution-{case}"))
    if rank:
        detail.append(say("focus-rank", rank=say(f"focus-rank-{rank['name']}")))
    if rank and rank["next_at"]:
        detail.append(say("focus-rank-next", score=rank["next_at"]))
    if score and view["rounds"] == 1 and "chances_left" not in view:
        detail.append(say("focus-points-left", score=score))
    if not view["outcome"]["winners"]:
        return {"title": say("focus-lost"), "detail": sentences(*detail)}
    # Three rounds end on their sum, since the last one may have been lost.
    title = say("focus-scored", score=score) if view["rounds"] > 1 else say("focus-won")
    told: Ending = {"title": title, "detail": sentences(*detail)}
    cases = list(CASEBOOK)
    if case and case != cases[-1]:
        seats = ",".join(player.kind for player in shown.moment.players.values())
        parameters = {"game": "focus", "seats": seats, "casebook": cases[cases.index(case) + 1]}
        told["next"] = {"label": say("focus-next-case"), "parameters": parameters}
    return told


def progress(shown: Shown) -> FocusProgress:
    view, options = shown.view, shown.view["options"]
    day: DayProgress | None = None
    if today := shown.frame["day"]:
        # A day played by other rules has a first try too, but is not in the calendar.
        rules = {"mode": str(options["mode"]), "secrets": str(options["secrets"])}
        rules = {} if today["counts"] else rules
        day = {**today, "key": "-".join([today["date"], *rules.values()]), "rules": rules}
    return {
        "case": options.get("casebook"),
        "stars": sum(star["won"] for star in view.get("stars", [])),
        "day": day,
        "scores": view["scores"],
        "is_closed": bool(view["outcome"]),
        "is_composed": "layouts" in options,
    }
