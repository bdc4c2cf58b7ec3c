"""The cards just drawn, and a fight's result. They stay in sight, so nobody waits to read them."""

from game.presenter.text import say, sentences
from game.spiderwick.presenter.names import Shown, card_title, name_of
from game.spiderwick.presenter.narration import narrate
from game.spiderwick.presenter.pictures import card_picture, in_mood
from game.spiderwick.rules.figures import COLOUR, SEAT, SIDE
from game.spiderwick.rules.trails import GOBLINS
from game.spiderwick.views import (
    CardFace,
    DefeatEvent,
    DrawnCard,
    SceneCard,
    SpiderwickEvent,
    WalkEvent,
)

# Any other action has a sign of its own name.
SIGNS = {"keep": "card", "to-swords": "swords", "to-crossing": "crossing"}
MOVES_DRAWER = ("forward", "back", "to-swords", "to-crossing", "rally")


def card_face(shown: Shown, card: str | None, colour: str) -> CardFace:
    """Without a card, the back of a combat card."""
    if not card:
        return {"colour": colour, "picture": colour, "title": say("spiderwick-combat-card")}
    story = say(f"spiderwick-card-{card}.story")
    picture = card_picture(shown.frame["edition"], card)
    return {"colour": colour, "picture": picture, "title": card_title(card), "story": story}


def recent_cards(shown: Shown) -> list[SceneCard]:
    """At most two, from what has happened since a person here last rolled to walk."""
    fight = shown.frame["fight"]
    if fight and not fight["loser"]:
        return [] if fight["cards"] else _led_to_fight(shown)
    waiting = {card["n"]: card for card in shown.frame["drawn"]}
    cards: list[SceneCard] = []
    since: list[SpiderwickEvent] = []
    for event in reversed(shown.log):
        is_walk_roll = event["kind"] == "roll" and event["purpose"] == "walk"
        if is_walk_roll and event["seat"] in shown.moment.seats:
            break
        # A fight may have played itself, so its result outlasts the cards that follow it.
        if event["kind"] == "defeat":
            return [_result(shown, event, since), *cards[-1:]]
        if event["kind"] == "walk" and event["cause"] == "red-leaf":
            cards.insert(0, _sent_to_camp(shown, event))
            waiting = {n: card for n, card in waiting.items() if card["figure"] != event["figure"]}
        if card := waiting.get(event["n"]):
            face = event.get("id") or shown.moment.pictures.get(card["n"])
            cards.insert(0, _drawn(shown, card, face))
        since.insert(0, event)
    return cards[-2:]


def _sent_to_camp(shown: Shown, walk: WalkEvent) -> SceneCard:
    """It matters more than the card that this goblin drew."""
    return {
        "n": walk["n"],
        "colour": COLOUR[GOBLINS],
        "picture": in_mood(walk["figure"], "sad"),
        "title": say("spiderwick-red-leaf-card"),
        "drawer": "sign-camp",
        "sign": "sign-camp",
        "effect": say("spiderwick-back-to-camp", name=name_of(shown, walk["figure"])),
    }


def _led_to_fight(shown: Shown) -> list[SceneCard]:
    """The last card, if it moved its drawer off the square that they had chosen."""
    last = shown.frame["drawn"][-1:]
    return [_drawn(shown, card, card["id"]) for card in last if card["action"] in MOVES_DRAWER]


def _result(shown: Shown, defeat: DefeatEvent, since: list[SpiderwickEvent]) -> SceneCard:
    winner = defeat["winner"]
    is_handed = any(e["kind"] == "guide" and e["cause"] == "fight" for e in since)
    has_guide = shown.frame["guide"] == SEAT[winner]
    prize = "fight" if not has_guide else "guide" if is_handed else "and-keeps"
    return {
        "n": defeat["n"],
        "colour": COLOUR[SIDE[winner]],
        "picture": in_mood(winner, "glad"),
        "title": say("spiderwick-fight-card"),
        "story": narrate(shown, defeat),
        "drawer": "sign-swords",
        "sign": "sign-swords",
        "effect": sentences(say(f"spiderwick-wins-{prize}", name=name_of(shown, winner))),
    }


def _drawn(shown: Shown, card: DrawnCard, face: str | None) -> SceneCard:
    figure, action = card["figure"], card["action"]
    name = name_of(shown, figure if SEAT[figure] == card["target"] else card["target"])
    return {
        **card_face(shown, face, card["colour"]),
        "n": card["n"],
        "drawer": figure,
        "sign": f"sign-{SIGNS.get(action, action)}",
        "effect": sentences(say(f"spiderwick-action-{action}", name=name, count=card["count"])),
    }
