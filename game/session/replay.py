"""A finished match at any of its steps, with the view of every seat."""

from dataclasses import replace

from game.errors import IllegalMoveError
from game.match import Match
from game.presenter.text import say
from game.session.protocol import AnyScreen
from game.session.screens import public_moment, screen_of
from game.session.session import Session


class Replayer:
    def __init__(self, finished: Session) -> None:
        if finished.match.outcome is None:
            raise IllegalMoveError("not-over", "only a finished match can be replayed")
        self._finished = finished
        self._again = self._opening()

    def at(self, step: int) -> AnyScreen:
        if step < len(self._again.match.moves):
            self._again = self._opening()
        again, match, moves = self._again, self._again.match, self._finished.match.moves
        for seat, move in moves[len(match.moves) : max(step, 0)]:
            again.play(seat, move)
        result, acted = again.last_result()
        moment = replace(
            public_moment(again),
            all_views={seat: match.view(seat) for seat in match.seats},
            result=result if result and not acted and not match.outcome else None,
        )
        screen = screen_of(again, match.game.presenter(moment))
        headline = say("replay-step", step=len(match.moves), total=len(moves))
        for heading in (screen["words"]["heading"], *(each["heading"] for each in screen["steps"])):
            heading["headline"] = headline
        return screen

    def _opening(self) -> Session:
        match, players = self._finished.match, self._finished.players
        opening = Match(match.game, match.options, match.seed, match.edition)
        return Session(opening, list(players.values()), self._finished.id)
