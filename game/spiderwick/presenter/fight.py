"""A fight, as it comes up in front of the board."""

from game.spiderwick.presenter.cards import card_face
from game.spiderwick.presenter.names import Shown, name_of
from game.spiderwick.presenter.narration import fight_begins
from game.spiderwick.presenter.pictures import in_mood
from game.spiderwick.rules.figures import COLOUR, SEAT, SIDE
from game.spiderwick.rules.trails import CHILDREN, GOBLINS
from game.spiderwick.views import Fighter, SceneFight

MOST_BACKS = 6


def scene_fight(shown: Shown, moods: dict[str, str]) -> SceneFight | None:
    fight, guide, event = shown.frame["fight"], shown.frame["guide"], shown.moment.event
    if not fight or _is_on_board(shown):
        return None
    child, goblin, cards = fight["child"], fight["goblin"], fight["cards"]
    scene: SceneFight = {
        "sign": "sign-ambush" if fight["cause"] == "red-print" else "sign-swords",
        "fighters": [
            _fighter(shown, child, moods.get(child), cards[::2]),
            _fighter(shown, goblin, moods.get(goblin), cards[1::2]),
        ],
    }
    if not cards:
        scene["cause"] = fight_begins(shown, fight["cause"], child, goblin)
    elif not fight["loser"]:
        scene["blow"] = {"side": CHILDREN if len(cards) % 2 else GOBLINS, "picture": cards[-1]}
    if guide and (guide in (child, GOBLINS) or (event and event["kind"] == "guide")):
        scene["guide"] = SIDE[guide]
    return scene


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
        "hand": [COLOUR[side]] * min(shown.frame["hands"][seat], MOST_BACKS),
    }
    if mood:
        fighter["mood"] = mood
    if played:
        fighter["played"] = card_face(played[-1], COLOUR[side])
    if not shown.moment.event and "fight" in shown.moment.movers.get(seat, ()):
        fighter["move"] = "fight"
    return fighter
