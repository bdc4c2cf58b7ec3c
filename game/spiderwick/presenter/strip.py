"""Along the top of the board: where everyone stands between start and goal, and what they hold."""

from game.spiderwick.presenter.pictures import PATRONS, colour, in_mood
from game.spiderwick.presenter.tokens import wanted
from game.spiderwick.rules import trails
from game.spiderwick.rules.figures import SIDE, along_trail
from game.spiderwick.rules.trails import CHILDREN, GOBLINS
from game.spiderwick.views import Lane, Runner, SpiderwickFrame


def leading(frame: SpiderwickFrame, seat: str | None) -> str | None:
    """The figure of a seat that is nearest its goal."""
    figures = frame["figures"]
    own = (name for name, figure in figures.items() if figure["seat"] == seat)
    return min(own, key=lambda name: figures[name]["distance"], default=None)


def lane(frame: SpiderwickFrame, side: str, moods: dict[str, str]) -> Lane:
    found: Lane = {"side": side, "patron": PATRONS[side], "runners": _runners(frame, side, moods)}
    if frame["stage"] == "race":  # Nobody has cards before it.
        found["hands"] = {colour(s): n for s, n in frame["hands"].items() if SIDE[s] == side}
    if side == CHILDREN and not frame["door_open"]:
        found["wanted"] = wanted(frame)
    if side == GOBLINS and frame["cages"]["won"]:
        found["cages"] = len(frame["cages"]["won"])
    if side == GOBLINS and frame["cages"]["waiting"]:
        found["lucky"] = frame["cages"]["waiting"]
    return found


def _runners(frame: SpiderwickFrame, side: str, moods: dict[str, str]) -> list[Runner]:
    bearer = leading(frame, frame["guide"])
    runners: list[Runner] = []
    for name, figure in frame["figures"].items():
        if figure["side"] != side:
            continue
        done = round(max(0, 1 - along_trail(side, figure["square"]) / trails.LENGTH), 3)
        runner: Runner = {"name": name, "picture": in_mood(name, moods.get(name)), "done": done}
        if level := sum(other["done"] == done for other in runners):
            runner["level"] = level
        if name == bearer:
            runner["has_guide"] = True
        runners.append(runner)
    return runners
