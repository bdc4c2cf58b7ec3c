"""Thimble: one player hides it under a cup, and the other has two tries. Only the tests play it."""

import re
from typing import ClassVar

from game.chance import Stream
from game.options import Choice
from game.rules import Game, Outcome, Rules

TRIES = 2


class Thimble(Rules):
    OPTIONS: ClassVar = {"cups": Choice((3, 4, 5), default=3)}
    MOVE = re.compile(r"(hide|lift) [0-9]")
    seats = ("hider", "seeker")

    def __init__(self, options, chance):
        super().__init__(options, chance)
        self.cup = None
        self.lifted = []

    def to_move(self):
        return ["hider" if self.cup is None else "seeker"]

    def legal(self, seat):
        verb = "hide" if seat == "hider" else "lift"
        cups = [cup for cup in range(1, self.options["cups"] + 1) if cup not in self.lifted]
        return [f"{verb} {cup}" for cup in cups] if seat in self.to_move() else []

    def play(self, seat, move):
        cup = int(move.split()[1])
        if seat == "hider":
            self.cup = cup
            self.log.add_private({"kind": "hide"}, [seat], {"kind": "hide", "cup": cup})
            return
        self.lifted.append(cup)
        self.log.add({"kind": "lift", "cup": cup})
        if cup == self.cup:
            self.outcome = Outcome(("seeker",), "found", 1)
        elif len(self.lifted) == TRIES:
            self.outcome = Outcome(("hider",), "not-found", 1)

    def view(self, seat):
        return {"lifted": list(self.lifted), "cup": self.cup if seat == "hider" else None}

    def is_private(self, seat):
        return seat == "hider"


class Guesser:
    def __init__(self, level, seed):
        self.seed = seed

    def choose(self, view):
        moves = view["legal"]
        return Stream(f"{self.seed}/{moves}").pick(moves) if moves else None


GAME = Game("thimble", {1: Thimble}, Guesser)
