"""Which table of likeness a match uses."""

from collections.abc import Mapping
from functools import cache
from typing import cast

from game.focus.likeness import OURS, Likeness
from game.focus.own_likeness import own_likeness
from game.focus.views import OwnDeck


@cache
def _for_dealing() -> Likeness:
    from game.focus.dealing_data import LEVELS

    return Likeness(LEVELS)


def likeness_for(options: Mapping[str, object], dealing: bool = False) -> Likeness:
    """That of the deck in these options: as the partner sees it, or as cards are dealt by it."""
    ours = _for_dealing() if dealing else OURS
    return own_likeness(ours, cast(OwnDeck, options["deck"])) if "deck" in options else ours
