"""What a square is called, what it does, and what is on it."""

from game.presenter.text import Text, listed, say, sentences
from game.spiderwick.presenter.names import Shown, name_of, room_name
from game.spiderwick.presenter.tokens import token_texts
from game.spiderwick.rules import house, trails
from game.spiderwick.rules.edition import Edition

TRAILS = {"leaf": trails.TRAILS[trails.CHILDREN], "print": trails.TRAILS[trails.GOBLINS]}


def _trail(square: str) -> str:
    return "leaf" if square in trails.STEP[trails.CHILDREN] else "print"


def square_name(square: str) -> Text:
    """For those who cannot see the board: "attic, row 2, square 3", "leaf 12"."""
    room = house.ROOM_OF.get(square)
    if not room:
        return say(f"spiderwick-step-{_trail(square)}", step=TRAILS[_trail(square)].index(square))
    corner = house.ROOMS[room][0]
    place, row = (ord(square[i]) - ord(corner[i]) + 1 for i in (0, 1))
    return say("spiderwick-room-square", room=room_name(room), row=row, place=place)


def this_room(room: str) -> Text:
    return say("spiderwick-square-room", room=room_name(room))


def door(is_open: bool) -> Text:
    return say("spiderwick-door", open="true" if is_open else "false")


def fixed_description(edition: Edition, square: str) -> Text:
    """What never changes in a match. The build hands it to the page."""
    if square in house.ROOM_OF:
        return this_room(house.ROOM_OF[square])
    kind = edition.kind(square)
    what = say("spiderwick-square-" + (kind if kind == "swords" else f"{_trail(square)}-{kind}"))
    if square == house.OUTSIDE and edition.safe_doorstep:
        return sentences(what, say("spiderwick-safe"))
    if square in trails.CROSSING_SQUARES:
        return sentences(what, say("spiderwick-crossing"))
    return what


def remarks(shown: Shown, area: str) -> dict[str, Text]:
    """By square, what there is to add to that now."""
    found: dict[str, list[Text]] = {}
    if area == "house":
        found = {house.TOKEN_SQUARES[room]: [text] for room, text in token_texts(shown).items()}
        found[house.DOOR] = [door(shown.frame["door_open"])]
    company: dict[str, list[Text]] = {}
    for name, figure in shown.frame["figures"].items():
        company.setdefault(figure["square"], []).append(name_of(shown, name))
    for square, names in company.items():
        here = say("spiderwick-here", names=listed(names), count=len(names))
        found.setdefault(square, []).append(here)
    return {square: sentences(*texts) for square, texts in found.items()}
