"""The votes of the guests who share a seat, for that seat's next move. They are never saved."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from game.match import Match
from game.presenter.offers import Offer


class Vote:
    """One decision of one seat."""

    def __init__(self, match: Match, seat: str) -> None:
        self.seat = seat
        self.cast: dict[str, str] = {}  # Each guest's move, the earliest first.
        self.opened_at = self._checked_at = len(match.moves)
        self._match = match
        self._question = self._asked()

    def stands(self) -> bool:
        """Another seat's move ends it, unless both were deciding at once, as when they point."""
        since = self._match.moves[self._checked_at :]
        if any(seat == self.seat for seat, _ in since):
            return False
        if since and not (self._question and self._question == self._asked()):
            return False
        self._checked_at = len(self._match.moves)
        return True

    def add(self, guest: str, move: str) -> None:
        """A changed vote counts from when it was changed."""
        if self.cast.get(guest) != move:
            self.cast.pop(guest, None)
            self.cast[guest] = move

    def winner(self) -> str:
        # Among equals, `most_common` gives the one that it met first.
        return Counter(self.cast.values()).most_common(1)[0][0]

    def _asked(self) -> list[str]:
        return self._match.legal(self.seat) if self.seat in self._match.to_move else []


def presses(offers: Iterable[Offer[Any]], seat: str, moves: Iterable[str]) -> dict[str, list[str]]:
    """For each of these whole moves, the offers that lead to it, by any way."""
    before: dict[str, list[str]] = {}
    for offer in offers:
        if offer["seat"] == seat:
            before.setdefault(offer["move"], []).extend(
                [offer["after"]] if "after" in offer else []
            )

    def leading_to(move: str) -> list[str]:
        return [move, *(press for earlier in before[move] for press in leading_to(earlier))]

    return {move: list(dict.fromkeys(leading_to(move))) for move in set(moves) if move in before}
