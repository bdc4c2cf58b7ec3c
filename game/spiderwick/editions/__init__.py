"""Every edition of the rules."""

from game.spiderwick.editions import first, second, third
from game.spiderwick.rules.edition import Edition
from game.spiderwick.views import SpiderwickView

EDITIONS = {edition.number: edition for edition in (first.EDITION, second.EDITION, third.EDITION)}


def edition_of(view: SpiderwickView) -> Edition:
    options = view["options"]
    return EDITIONS[view.get("edition", 1)].tables[options["players"], options["length"]]
