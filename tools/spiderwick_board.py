"""Every edition's board, as the page and the art draw it."""

from game.spiderwick.editions import EDITIONS
from game.spiderwick.presenter.offers import PICTURES
from game.spiderwick.presenter.pictures import COLOURS, in_mood
from game.spiderwick.presenter.squares import TRAILS, fixed_description, square_name
from game.spiderwick.rules import house, trails
from game.spiderwick.rules.edition import Edition
from game.spiderwick.rules.figures import COLOUR

PITCH = 100  # From one square of the house to the next.
BACK_WALL = 105  # The furnished wall behind each storey. Stairs cross it; it holds no square.
ROWS_PER_STOREY = 3

SQUARES = (*house.ROOM_OF, *trails.NEIGHBOURS)
GARDEN = {"leaf0": (450, 850), "print0": (715, 855)}
# Neighbours are 102 apart, and any other two squares at least 140.
CENTRES = {
    "leaf": (
        (130, 250), (228, 221), (325, 252), (328, 354), (235, 395), (133, 396),
        (70, 477), (141, 551), (242, 544), (337, 505), (432, 539), (528, 576),
        (553, 675), (492, 756), (462, 853), (465, 955), (535, 1030), (637, 1030),
        (718, 969), (729, 867), (699, 770), (703, 668), (699, 566), (771, 493),
        (831, 411), (892, 329), (851, 236), (823, 138), (899, 70), (1001, 71),
        (1058, 156), (1086, 254), (1074, 355), (1109, 451), (1173, 530), (1239, 607),
        (1340, 625), (1441, 611), (1543, 605), (1629, 658), (1610, 759), (1510, 779),
        (1411, 757), (1311, 776), (1266, 868), (1274, 969), (1356, 1030), (1458, 1030),
        (1560, 1020),
    ),
    "print": (
        (190, 1020), (291, 1004), (324, 908), (263, 826), (162, 835), (70, 790),
        (100, 693), (202, 687), (304, 680), (395, 634), (432, 539), (468, 444),
        (500, 347), (474, 248), (450, 149), (515, 70), (617, 78), (676, 161),
        (704, 259), (750, 350), (831, 411), (914, 471), (946, 568), (905, 662),
        (855, 750), (876, 850), (867, 952), (932, 1030), (1034, 1030), (1122, 978),
        (1119, 876), (1106, 775), (1053, 687), (1093, 594), (1173, 530), (1251, 464),
        (1246, 363), (1236, 261), (1205, 164), (1246, 70), (1348, 70), (1433, 127),
        (1441, 228), (1386, 314), (1395, 416), (1482, 469), (1584, 460), (1630, 369),
        (1580, 280),
    ),
}  # fmt: skip


def page_board() -> dict[str, object]:
    indoors = {square: _centre(square) for square in house.ROOM_OF}
    outdoors = {s: at for name in TRAILS for s, at in zip(TRAILS[name], CENTRES[name], strict=True)}
    return {
        "pitch": PITCH,
        "areas": {
            "house": _area((-480, -400, 1860, 1420), indoors | GARDEN),
            # It runs on around the trails, to fill a wide window and to lie under the strip.
            "forest": _area((-410, -120, 2520, 1240), outdoors),
        },
        "house": {
            "rooms": house.ROOMS,
            "openings": house.OPENINGS,
            "token_squares": house.TOKEN_SQUARES,
            "door": house.DOOR,
            "back_wall": BACK_WALL,
        },
        "trails": TRAILS,
        "crossings": sorted(trails.CROSSING_SQUARES),
        "colours": COLOURS,
        "kinds": _kinds(),
        "pictures": _pictures(),
        "names": {square: square_name(square) for square in SQUARES},
        "editions": {str(number): _edition(edition) for number, edition in EDITIONS.items()},
    }


def _edition(edition: Edition) -> dict[str, object]:
    return {
        "marks": {s: kind for s in trails.NEIGHBOURS if (kind := edition.kind(s)) != "plain"},
        "descriptions": {square: fixed_description(edition, square) for square in SQUARES},
    }


def _kinds() -> dict[str, str]:
    return {card: kind for edition in EDITIONS.values() for card, kind in edition.kinds.items()}


def _pictures() -> list[str]:
    """Those that any match may come to show, apart from the scenery."""
    cards = {card.id for e in EDITIONS.values() for pile in e.cards.values() for card in pile}
    return [
        *(f"die{number}" for number in range(1, 7)),
        *(f"token{number}" for number in range(1, len(house.TOKENS) + 1)),
        *sorted({*PICTURES.values(), *COLOUR.values(), "sign-forward", "sign-back"}),
        *(in_mood(figure, mood) for figure in COLOURS for mood in ("glad", "sad")),
        *sorted(cards),
        *(f"{card}-{kind}" for card, kind in _kinds().items()),
    ]


def _centre(square: str) -> tuple[int, int]:
    column, row = house.COLUMNS.index(square[0]), int(square[1]) - 1
    wall = BACK_WALL if row >= ROWS_PER_STOREY else 0
    return column * PITCH + PITCH // 2, row * PITCH + PITCH // 2 + wall


def _area(bounds: tuple[int, ...], centres: dict[str, tuple[int, int]]) -> dict[str, object]:
    return {
        "bounds": dict(zip(("x", "y", "width", "height"), bounds, strict=True)),
        "centres": {square: {"x": x, "y": y} for square, (x, y) in centres.items()},
    }
