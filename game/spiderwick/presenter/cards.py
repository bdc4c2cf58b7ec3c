"""The cards just drawn. They stay on the table while play goes on, so nobody waits to read them."""

from game.presenter.text import say, sentences
from game.spiderwick.presenter.names import Shown, card_title, name_of
from game.spiderwick.presenter.pictures import card_picture
from game.spiderwick.rules.figures import SEAT
from game.spiderwick.views import CardFace, DrawnCard, SceneCard

# Any other action has a sign of its own name.
SIGNS = {"keep": "card", "to-swords": "swords", "to-crossing": "crossing"}


def card_face(shown: Shown, card: str | None, colour: str) -> CardFace:
    """Without a card, the back of a combat card."""
    if not card:
        return {"colour": colour, "picture": colour, "title": say("spiderwick-combat-card")}
    story = say(f"spiderwick-card-{card}.story")
    picture = card_picture(shown.frame["edition"], card)
    return {"colour": colour, "picture": picture, "title": card_title(card), "story": story}


def drawn_cards(shown: Shown) -> list[SceneCard]:
    """Those drawn since a person here last rolled to walk."""
    waiting = {card["n"]: card for card in shown.frame["drawn"]}
    cards: list[SceneCard] = []
    has_fought = False
    for event in reversed(shown.log):
        is_walk_roll = event["kind"] == "roll" and event["purpose"] == "walk"
        if not waiting or (is_walk_roll and event["seat"] in shown.moment.seats):
            break
        has_fought = has_fought or event["kind"] == "fight"
        card = waiting.pop(event["n"], None)
        # After a fight, a combat card may well be gone.
        if card and not (has_fought and card["action"] == "keep"):
            face = event.get("id") or shown.moment.pictures.get(card["n"])
            cards.insert(0, _drawn(shown, card, face))
    return cards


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
