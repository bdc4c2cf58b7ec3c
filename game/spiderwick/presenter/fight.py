"""A fight, as it comes up in front of the board."""

from game.spiderwick.editions import EDITIONS
from game.spiderwick.presenter.cards import card_face
from game.spiderwick.presenter.names import Shown, held, name_of
from game.spiderwick.presenter.narration import fight_begins, narrate
from game.spiderwick.presenter.pictures import card_picture, in_mood
from game.spiderwick.rules.cards import Kind
from game.spiderwick.rules.figures import COLOUR, SEAT, SIDE
from game.spiderwick.rules.trails import CHILDREN, GOBLINS
from game.spiderwick.views import Fighter, Parries, Parry, SceneFight

MOST_BACKS = 6


def scene_fight(shown: Shown, moods: dict[str, str]) -> SceneFight | None:
    fight, guide, event = shown.frame["fight"], shown.frame["guide"], shown.moment.event
    if not fight or _is_on_board(shown):
        return None
    child, goblin, cards = fight["child"], fight["goblin"], fight["cards"]
    # The last parry would seem to answer the new attack.
    is_unparried = shown.frame["gone"] and len(cards) % 2
    scene: SceneFight = {
        "sign": "sign-ambush" if fight["cause"] == "red-print" else "sign-swords",
        "fighters": [
            _fighter(shown, child, moods.get(child), cards[::2]),
            _fighter(shown, goblin, moods.get(goblin), [] if is_unparried else cards[1::2]),
        ],
    }
    if shown.frame["gone"]:
        scene["parries"] = parries(shown)
    defeat = next((e for e in reversed(shown.log) if e["kind"] == "defeat"), None)
    if fight["loser"] == goblin and defeat and "ids" in defeat:  # A child sees the last parry.
        scene["cause"] = narrate(shown, defeat)
    elif not cards:
        scene["cause"] = fight_begins(shown, fight["cause"], child, goblin)
    elif not fight["loser"]:
        scene["blow"] = {"side": CHILDREN if len(cards) % 2 else GOBLINS, "picture": cards[-1]}
    if guide and (guide in (child, GOBLINS) or (event and event["kind"] == "guide")):
        scene["guide"] = SIDE[guide]
    return scene


def parries(shown: Shown) -> list[Parries]:
    """What stops what, and which of those cards have gone."""
    edition, gone = EDITIONS[shown.frame["edition"]], shown.frame["gone"]["green"]

    def parry(card: str) -> Parry:
        return {"picture": card, "is_gone": True} if card in gone else {"picture": card}

    return [
        {
            "sign": f"sign-{kind}",
            "cards": [parry(card.id) for card in edition.cards["green"] if card.kind is kind],
        }
        for kind in Kind
    ]


def _hand(shown: Shown, figure: str) -> list[str]:
    """Face down, but for a loser's and for the viewer's own between moves, where faces matter."""
    frame, seat = shown.frame, SEAT[figure]
    fight, edition = frame["fight"], frame["edition"]
    assert fight
    if frame["gone"] and fight["loser"] == figure:
        return [card_picture(edition, card) for card in fight["shown"]]
    # A child's cards are the buttons, and the view is ahead of an event.
    if frame["gone"] and seat == GOBLINS and not shown.moment.event and held(shown, seat):
        return [card_picture(edition, card) for card in held(shown, seat)]
    return [COLOUR[SIDE[figure]]] * min(frame["hands"][seat], MOST_BACKS)


def _is_on_board(shown: Shown) -> bool:
    """The fight gives way to the board when there is something to see or to press there."""
    if event := shown.moment.event:
        return event["kind"] in ("roll", "walk")
    return shown.view["phase"] == "giving" and bool(shown.offers)


def _fighter(shown: Shown, figure: str, mood: str | None, played: list[str]) -> Fighter:
    side, seat = SIDE[figure], SEAT[figure]
    fighter: Fighter = {
        "side": side,
        "name": name_of(shown, figure),
        "picture": in_mood(figure, mood),
        "hand": _hand(shown, figure),
    }
    if mood:
        fighter["mood"] = mood
    if played:
        fighter["played"] = card_face(shown, played[-1], COLOUR[side])
    if not shown.moment.event and "fight" in shown.moment.movers.get(seat, ()):
        fighter["move"] = "fight"
    return fighter
