"""A fight, as it comes up in front of the board."""

from game.presenter.text import say
from game.spiderwick.editions import EDITIONS
from game.spiderwick.presenter.cards import card_face
from game.spiderwick.presenter.hand import large_hand, pictures_in_hand
from game.spiderwick.presenter.names import Shown, name_of
from game.spiderwick.presenter.narration import fight_begins, narrate
from game.spiderwick.presenter.pictures import in_mood
from game.spiderwick.rules.cards import Kind
from game.spiderwick.rules.figures import COLOUR, SIDE
from game.spiderwick.rules.trails import CHILDREN, GOBLINS
from game.spiderwick.views import Fighter, SceneFight, SpiderwickFrame


def scene_fight(shown: Shown, moods: dict[str, str]) -> SceneFight | None:
    fight, guide, moment = shown.frame["fight"], shown.frame["guide"], shown.moment
    if not fight or _is_on_board(shown):
        return None
    child, goblin, cards = fight["child"], fight["goblin"], fight["cards"]
    # The last parry would seem to answer the new attack.
    is_unparried = len(cards) % 2
    is_goblins_hand = list(moment.seats) == [GOBLINS] or bool(moment.movers.get(GOBLINS))
    fighters = [
        _fighter(shown, child, moods.get(child), cards[::2]),
        _fighter(shown, goblin, moods.get(goblin), [] if is_unparried else cards[1::2]),
    ]
    fighters[is_goblins_hand]["cards"] = []
    scene: SceneFight = {
        "sign": sign_of(shown.frame),
        "fighters": fighters,
        "hand": large_hand(shown, goblin if is_goblins_hand else child),
    }
    if shown.frame["gone"] and list(moment.seats) != [GOBLINS]:
        scene["unseen"] = {f"sign-{kind}": count for kind, count in unseen(shown.frame).items()}
    defeat = next((e for e in reversed(shown.log) if e["kind"] == "defeat"), None)
    if fight["loser"] and defeat:
        scene["caption"] = narrate(shown, defeat)
    elif not cards:
        scene["caption"] = fight_begins(shown, fight["cause"], child, goblin, shown.frame["mover"])
    elif may_look_again(shown):
        scene["caption"], scene["calls_everyone"] = say("spiderwick-everyone-look"), True
    if cards and not fight["loser"]:
        scene["blow"] = {"side": CHILDREN if is_unparried else GOBLINS, "picture": cards[-1]}
    if guide and guide in (child, GOBLINS):
        scene["guide"] = SIDE[guide]
    return scene


def may_look_again(shown: Shown) -> bool:
    """Whether a child has just come out from the curtain, and the fight goes on by itself."""
    fight, seats = shown.frame["fight"], shown.moment.seats
    if not fight or len(fight["cards"]) != 1 or not shown.frame["gone"]:
        return False
    child = fight["child"]
    return GOBLINS in seats and child in seats and shown.frame["hands"][child] > 0


def sign_of(frame: SpiderwickFrame) -> str:
    is_ambush = frame["fight"] and frame["fight"]["cause"] == "red-print"
    return "sign-ambush" if is_ambush else "sign-swords"


def unseen(frame: SpiderwickFrame) -> dict[Kind, int]:
    """How many of the goblins' cards of each sign are still in their hand or their pile."""
    green = EDITIONS[frame["edition"]].cards["green"]
    left = [card.kind for card in green if card.id not in frame["gone"]["green"]]
    return {kind: left.count(kind) for kind in Kind}


def is_from_afar(frame: SpiderwickFrame) -> bool:
    """Whether the two fighters stand on different squares."""
    fight, figures = frame["fight"], frame["figures"]
    if not fight:
        return False
    return figures[fight["child"]]["square"] != figures[fight["goblin"]]["square"]


def _is_on_board(shown: Shown) -> bool:
    """The fight gives way to the board when there is something to see or to press there."""
    event = shown.moment.event
    if event and event["kind"] == "fight":
        return is_from_afar(shown.frame)
    if not event and shown.view["phase"] == "giving" and shown.offers:
        return True
    # Once the guide has flown or the loser has rolled, the rest happens in the forest.
    turns = ("fight", "strike", "parry", "defeat", "guide", "roll")
    last = next((e["kind"] for e in reversed(shown.log) if e["kind"] in turns), None)
    return last in ("guide", "roll")


def _fighter(shown: Shown, figure: str, mood: str | None, played: list[str]) -> Fighter:
    side = SIDE[figure]
    fighter: Fighter = {
        "side": side,
        "name": name_of(shown, figure),
        "picture": in_mood(figure, mood),
        "cards": pictures_in_hand(shown, figure),
    }
    if mood:
        fighter["mood"] = mood
    if played:
        fighter["played"] = card_face(shown, played[-1], COLOUR[side])
    return fighter
