"""What figures, rooms, tokens and cards are called."""

from game.presenter.base import Presenter
from game.presenter.text import Text, joined, say
from game.spiderwick.editions import EDITIONS
from game.spiderwick.rules.figures import GOBLIN_FIGURES
from game.spiderwick.rules.trails import GOBLINS
from game.spiderwick.views import SpiderwickFrame, SpiderwickView

# The presenter as its parts know it, since it imports them.
Shown = Presenter[SpiderwickView, SpiderwickFrame]


def name_of(shown: Shown, who: str) -> Text:
    """A figure or a seat, as it is called within a sentence."""
    if who in GOBLIN_FIGURES or (who == GOBLINS and not shown.moment.players[who].name):
        return say(f"spiderwick-name-{who}")
    return shown.name(who)


def room_name(room: str) -> Text:
    return say(f"spiderwick-room-{room}")


def in_room(room: str) -> Text:
    return say(f"spiderwick-room-{room}.in")


def token_name(number: int) -> Text:
    return say(f"spiderwick-token-{number}")


def about_token(message: str, number: int) -> Text:
    return say(f"spiderwick-{message}", number=number, token=token_name(number))


def held(shown: Shown, seat: str) -> list[str]:
    """As much of a seat's hand as this screen knows."""
    views = shown.moment.all_views
    return (views[seat] if views else shown.view)["cards"].get(seat, [])


def with_kind(shown: Shown, card: str) -> Text:
    """A combat card's title and its sign, for those who cannot see it."""
    kind = EDITIONS[shown.frame["edition"]].kinds.get(card)
    if not kind:
        return card_title(card)
    return joined(", ", (card_title(card), say(f"spiderwick-kind-{kind}")))


def card_title(card: str) -> Text:
    return say(f"spiderwick-card-{card}")
