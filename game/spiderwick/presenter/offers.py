"""What each offer is called, which picture stands for it, and how the board marks it."""

from itertools import takewhile

from game.presenter.offers import Offer, Selected
from game.presenter.text import Text, joined, say, sentences
from game.spiderwick.editions import EDITIONS
from game.spiderwick.presenter.choices import Choice, choices
from game.spiderwick.presenter.names import (
    Shown,
    about_token,
    card_title,
    name_of,
    room_name,
    with_kind,
)
from game.spiderwick.presenter.pictures import card_picture
from game.spiderwick.presenter.squares import square_name
from game.spiderwick.rules import house, trails
from game.spiderwick.rules.figures import SIDE
from game.spiderwick.views import SpiderwickFacts, SpiderwickView

SpiderwickOffer = Offer[SpiderwickFacts]

MAIN = ("roll", "retry", "cage", "win", "parry")
CONFIRMED = ("red-leaf", "red-print")  # A slip of the finger would cost dearly here.
PICKS_FIGURE = ("walker", "attack", "holder", "give")
PICTURES = {
    "roll": "die",
    "cage": "cage",
    "token": "sign-look",
    "retry": "sign-look",
    "leave": "sign-door",
    "win": "sign-win",
    "meeting": "sign-swords",
    "swords": "sign-swords",
    "red-print": "sign-ambush",
    "red-leaf": "sign-camp",
    "stay": "sign-stay",
    "stop": "sign-stay",
    "pass": "sign-stay",
    "fight": "sign-card",
    "strike": "blue",
    "parry": "green",
    "yield": "sign-yield",
}


def offers(shown: Shown, view: SpiderwickView) -> list[SpiderwickOffer]:
    if view["phase"] == "hiding":
        return _hidings(view)
    return [_offer(shown, move, choice) for move, choice in choices(view).items()]


def _hidings(view: SpiderwickView) -> list[SpiderwickOffer]:
    """One press for each token, and then a confirmation."""
    last: Selected = {"prompt": say("spiderwick-ask-hidden"), "confirm": say("spiderwick-confirm")}
    found: dict[str, SpiderwickOffer] = {}
    for hiding in view["legal"]:
        move = "hide"
        for number, room in enumerate(hiding.split()[1:], 1):
            before, move = move, f"{move} {room}"
            if move in found:
                continue
            is_whole = move == hiding
            found[move] = {
                "seat": view["to_move"][0],
                "move": move,
                "label": sentences(room_name(room)),
                "picture": f"sign-{room}",
                "selected": last if is_whole else {"prompt": about_token("ask-hiding", number + 1)},
                "facts": {"kind": "hide", "square": house.TOKEN_SQUARES[room], "marker": "listed"},
            }
            if number > 1:
                found[move]["after"] = before
    return list(found.values())


def _offer(shown: Shown, move: str, choice: Choice) -> SpiderwickOffer:
    kind = choice["kind"]
    label, detail = _words(shown, choice)
    facts = _facts(choice)
    if "trail" in choice:
        facts["ahead"] = _ahead(shown, choice["path"])
    if "square" in choice and (detail or "path" in choice):
        place = square_name(choice["square"]) if "path" in choice else ""
        guide = say("spiderwick-with-guide") if facts.get("has_guide") else ""
        is_named = choice["listed"] or "way" in choice
        facts["spoken"] = joined(", ", (label if is_named else "", detail, guide, place))
    offer: SpiderwickOffer = {
        "seat": shown.view["to_move"][0],
        "move": move,
        "label": label,
        "picture": _picture(choice, facts),
        "facts": facts,
    }
    if detail:
        offer["detail"] = detail
    if kind == "roll" and len(shown.moment.seats) > 1:
        offer["owner"] = offer["seat"]
    if kind in MAIN or "is_best" in choice or not choice["listed"]:
        offer["rank"] = "main" if choice["listed"] else "board"
    elif kind == "yield":
        offer["rank"] = "quiet"  # It never saves a card.
    if "card" in choice:
        offer["picture"] = card_picture(shown.frame["edition"], choice["card"])
        offer["label"], facts["spoken"] = (
            card_title(choice["card"]),
            with_kind(shown, choice["card"]),
        )
    elif kind == "strike" and shown.moment.obvious and shown.moment.obvious.move == move:
        offer["label"], offer["rank"] = say("spiderwick-next-card"), "main"
    elif kind == "strike":
        offer["label"] = say("spiderwick-lead-strike", number=int(move.split()[1]))
    if "after" in choice:
        offer["after"] = choice["after"]
    if kind == "walker":
        offer["selected"] = {"prompt": say("spiderwick-ask-walking", die=shown.view["die"] or 0)}
    elif kind in CONFIRMED and "is_best" not in choice:
        sure = say(f"spiderwick-ask-sure-{kind}")
        offer["selected"] = {"prompt": sure, "confirm": say("spiderwick-confirm")}
    return offer


def _facts(choice: Choice) -> SpiderwickFacts:
    kind = choice["kind"]
    facts: SpiderwickFacts = {"kind": kind}
    if kind == "strike":
        facts["is_in_hand"] = True
    if "square" not in choice:
        return facts
    facts["square"] = choice["square"]
    if "figure" in choice:
        facts["figure"] = choice["figure"]
    if kind in PICKS_FIGURE:
        facts["marker"], facts["has_guide"] = "on-figure", choice["has_guide"]
    elif choice["listed"] or "way" in choice:
        is_lesser = "approach" in choice or not choice["listed"]
        facts["marker"] = "listed lesser" if is_lesser else "listed"
    if "path" in choice:
        facts["path"] = choice["path"]
        if choice["listed"] and ("way" in choice or kind != "walk"):
            facts["is_traced"] = True
    if "way" in choice and kind == "walk":
        facts["arrow"] = "forward" if choice["way"] == "forward" else "back"
    if choice.get("is_for_guide"):
        facts["is_for_guide"] = True
    if choice.get("trail") == "short-cut":
        facts["is_short_cut"] = True
    if choice.get("is_nearest"):
        facts["is_nearest"] = True
    return facts


def _ahead(shown: Shown, path: list[str]) -> list[str]:
    """The trail that a walk takes, and its red squares and swords up to the next crossing."""
    side = next(side for side, step in trails.STEP.items() if {*path[-2:]} <= step.keys())
    trail = "leaf" if side == trails.CHILDREN else "print"
    onward = trails.TRAILS[side][trails.STEP[side][path[-1]] :]
    stretch = takewhile(lambda square: square not in trails.CROSSING_SQUARES, onward)
    marks = {"red": f"red-{trail}", "swords": "swords"}
    kinds = map(EDITIONS[shown.frame["edition"]].kind, stretch)
    return [trail, *(marks[kind] for kind in kinds if kind in marks)]


def _picture(choice: Choice, facts: SpiderwickFacts) -> str:
    kind = choice["kind"]
    if kind in PICKS_FIGURE:
        return choice["figure"]
    if kind != "walk":
        return PICTURES.get(kind) or f"sign-{choice['room']}"
    if "arrow" in facts:
        return f"sign-{facts['arrow']}"
    return f"sign-{choice['approach']['place']}" if "approach" in choice else "sign-steps"


def _words(shown: Shown, choice: Choice) -> tuple[Text, Text]:
    """The label, and the small print."""
    kind = choice["kind"]
    if "way" in choice:
        return _forest_walk(shown, choice)
    if kind in PICKS_FIGURE:
        return name_of(shown, choice["figure"]), _about_figure(choice)
    if kind == "walk":
        return _house_walk(choice), ""
    if kind == "turn":
        return sentences(room_name(choice["room"])), ""
    if kind == "token":
        return say("spiderwick-lead-token"), room_name(choice["room"])
    return say(f"spiderwick-lead-{kind}"), ""


def _forest_walk(shown: Shown, choice: Choice) -> tuple[Text, Text]:
    kind = choice["kind"]
    way = say(f"spiderwick-way-{choice['way']}")
    to_go = say("spiderwick-to-go", distance=choice["distance"])
    is_named = "trail" in choice and choice["way"] == "forward"
    path = say(f"spiderwick-along-{choice['trail']}") if is_named else way
    if kind == "walk":
        return path, to_go
    if choice.get("is_for_guide"):  # It may lead back or into danger, so it must say why.
        return say("spiderwick-lead-guide"), path
    if kind == "meeting":
        return say("spiderwick-lead-meeting", names=name_of(shown, choice["opponents"][0])), path
    return say(f"spiderwick-lead-{kind}"), "" if kind == "win" else path


def _house_walk(choice: Choice) -> Text:
    if "approach" not in choice:
        return say("spiderwick-marked-square")
    place = choice["approach"]["place"]
    if place == "door":
        return say("spiderwick-towards-door")
    if house.ROOM_OF[choice["path"][0]] == place:
        return say("spiderwick-near-token")
    return say(f"spiderwick-room-{place}.towards")


def _about_figure(choice: Choice) -> Text:
    to_go = say("spiderwick-to-go", distance=choice["distance"])
    if choice["kind"] == "walker":
        return to_go
    if "favourite" not in choice:
        return say("spiderwick-cards", count=choice["cards"])
    is_stronger = choice["favourite"] == SIDE[choice["figure"]]
    return say("spiderwick-stronger" if is_stronger else "spiderwick-weaker")
