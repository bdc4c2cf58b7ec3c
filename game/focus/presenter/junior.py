"""The junior game's prompts as pictures, for a child who cannot read."""

from game.focus.presenter.desk import Shown, is_first_pick
from game.focus.rules.round import partner
from game.presenter.words import Figure, Pictured

ARROW: Figure = {"picture": "arrow"}
QUESTION: Figure = {"picture": "question"}


def is_junior(shown: Shown) -> bool:
    return shown.view["options"]["mode"] == "junior"


def pictured(shown: Shown) -> Pictured:
    left: list[Figure] = [{"picture": "chance"}] * shown.view.get("chances_left", 0)
    used: list[Figure] = [{"picture": "chance-used"}] * len(shown.frame["spared"])
    return {"prompt": _prompt(shown), "status": left + used}


def selected(shown: Shown, seat: str, card: int) -> list[Figure]:
    """Does this card lead to the player's secret? The secret itself must stay."""
    if card in shown.view["secrets"]:
        return [_card(card, "secret crossed")]
    return [_card(card), ARROW, *_secrets(shown, seat), QUESTION]


def _prompt(shown: Shown) -> list[Figure]:
    moment, view, last = shown.moment, shown.view, shown.log[-1]
    seat = moment.secret["seat"] if moment.secret else moment.actor
    if view["outcome"] or moment.result or moment.curtain:
        return []
    if not seat:
        return [{"picture": f"{view['to_move'][0]}-thinking"}]
    if seat not in moment.movers:
        return [*_secrets(shown, seat), {"picture": "hush"}]
    if last["kind"] == "spared":
        tells = [tell["card"] for tell in shown.frame["tells"] if tell["secret"] == last["card"]]
        return [*_leading(tells[:1]), _card(last["card"], "crossed")]
    if is_first_pick(view, seat):
        return [*_secrets(shown, seat), ARROW, _card("question", "from-side")]
    other = partner(seat)
    return [*_leading(view["clues"][other][-2:]), _card(shown.face(other), "face-down crossed")]


def _leading(clues: list[int]) -> list[Figure]:
    return [*map(_card, clues), ARROW] if clues else []


def _secrets(shown: Shown, seat: str) -> list[Figure]:
    """On a shared screen, a card that lies face down stands for them."""
    known = [_card(card, "secret") for card in shown.view["secrets"]]
    return known or [_card(shown.face(seat), "face-down")]


def _card(picture: int | str, look: str = "") -> Figure:
    return {"picture": str(picture), "look": f"small-card {look}".strip()}
