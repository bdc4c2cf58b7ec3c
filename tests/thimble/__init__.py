"""Thimble: the smallest whole game, which docs/adding-a-game.md explains."""

from game.chance import Stream
from game.rules import Game

from .presenter import ThimblePresenter
from .rules import Thimble


class Guesser:
    def __init__(self, level, seed):
        self.seed = seed

    def choose(self, view):
        moves = view["legal"]
        return Stream(f"{self.seed}/{moves}").pick(moves) if moves else None


GAME = Game("thimble", {1: Thimble}, Guesser, ThimblePresenter, offers_levels=False)
