"""One player hides the thimble under a cup, and the other has two tries to find it."""

import re
from typing import ClassVar

from game.options import Choice
from game.rules import Outcome, Rules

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
            event = {"kind": "hide", "seat": seat}
            self.log.add_private(event, [seat], {**event, "cup": cup})
            return
        self.lifted.append(cup)
        self.log.add({"kind": "lift", "seat": seat, "cup": cup})
        if cup == self.cup:
            self.outcome = Outcome(("seeker",), "found", 1)
        elif len(self.lifted) == TRIES:
            self.outcome = Outcome(("hider",), "not-found", 1)

    def view(self, seat):
        may_know = seat == "hider" or self.outcome
        return {"lifted": list(self.lifted), "cup": self.cup if may_know else None}

    def is_private(self, seat):
        return seat == "hider"
