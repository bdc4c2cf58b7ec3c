"""The rules of Spiderwick: which moves each phase offers, and where each one is carried out."""

import re
from collections.abc import Mapping
from itertools import permutations
from typing import ClassVar

from game.chance import Chance
from game.options import Choice, Option, Options
from game.rules import Outcome, Rules
from game.spiderwick.rules import fight, house, race, refusals, search, seat_view, turns
from game.spiderwick.rules.edition import Edition
from game.spiderwick.rules.figures import SIDE, TO_GO, indoors, leader, outdoors
from game.spiderwick.rules.state import Fight, State
from game.spiderwick.rules.trails import CHILDREN, GOBLINS, OTHER
from game.spiderwick.views import SpiderwickFields, SpiderwickFrame

HIDINGS = tuple(
    " ".join(("hide", *rooms)) for rooms in permutations(house.ROOMS, len(house.TOKENS))
)
ENDINGS = {CHILDREN: "uncle-reached", GOBLINS: "mulgarath-reached"}


class Spiderwick(Rules):
    EDITION: ClassVar[Edition]
    OPTIONS: ClassVar[Mapping[str, Option]] = {
        "players": Choice((2, 3, 4), 2),
        "length": Choice(("full", "short"), "full"),
    }
    MOVE = re.compile(
        r"roll|stay|stop|fight|parry|strike [0-9]+|yield|cage|pass|hide( [a-z]+){4}|turn [a-z]+"
        r"|go( [a-z]+[0-9]?)? [a-z]+[0-9]+|(holder|attack|give) [a-z]+[0-9]?"
    )

    def __init__(self, options: Options, chance: Chance) -> None:
        super().__init__(options, chance)
        self.state = State(self.EDITION, options["players"], options["length"], chance, self.log)
        self.seats = self.state.seats
        if options["length"] == "short":
            search.skip(self.state)

    def to_move(self) -> list[str]:
        return [self.state.asked]

    def legal(self, seat: str) -> list[str]:
        state = self.state
        if seat != state.asked:
            return []
        match state.phase:
            case "rolling" | "retreating" | "taking-cages":
                return ["roll"]
            case "walking":
                moves = search.walking_moves if self._indoors() else race.walking_moves
                return moves(state, self._die())
            case "fighting":
                return fight.moves(state)
            case "attacking":
                return [f"attack {figure}" for figure in self._fight().opponents]
            case "holder" | "giving":
                verb = "holder" if state.phase == "holder" else "give"
                return [f"{verb} {child}" for child in outdoors(state.squares, CHILDREN)]
            case "turning":
                rooms = sorted(state.tokens.keys() - state.face_up)
                return [*(f"turn {room}" for room in rooms), "stop"]
            case "cage":
                return ["cage", "pass"]
            case "hiding":
                return list(HIDINGS)
            case "over":
                return []

    def play(self, seat: str, move: str) -> None:
        state = self.state
        match move.split():
            case ["roll"]:
                self._roll()
            case ["go", end] if self._indoors():
                search.go(state, end, self._die())
            case ["go", end]:
                race.go(state, seat, end, self._die())
            case ["go", goblin, end]:
                race.go(state, goblin, end, self._die())
            case ["attack", opponent]:
                fight.attack(state, self._fight(), opponent)
            case ["fight"]:
                fight.play_card(state, self._fight())
            case ["strike", place]:
                fight.play_card(state, self._fight(), int(place) - 1)
            case ["parry"]:
                fight.parry(state, self._fight())
            case ["yield"]:
                fight.concede(state, self._fight())
            case ["give", child]:
                fight.give_guide(state, child)
            case ["holder", child]:
                turns.name_holder(state, child)
            case ["cage"]:
                turns.spend_cage(state)
            case ["pass"]:
                turns.begin_round(state)
            case ["stay"]:
                search.stay(state)
            case ["turn", room]:
                search.turn_token(state, room)
            case ["stop"]:
                search.cover_tokens(state, "stopped")
            case ["hide", *rooms]:
                search.hide(state, rooms)
        if state.winner:
            losers = OTHER[state.winner]
            lead = TO_GO[losers][state.squares[leader(state.squares, losers)]]
            self.outcome = Outcome(state.seats_of[state.winner], ENDINGS[state.winner], lead)

    def view(self, seat: str | None) -> SpiderwickFields:
        return seat_view.view(self.state, seat)

    def frame(self) -> SpiderwickFrame:
        return seat_view.frame(self.state)

    def objection(self, seat: str, move: str) -> tuple[str, str] | None:
        return refusals.objection(self.state, move) if seat == self.state.asked else None

    def pictures(self, seat: str) -> dict[int, str]:
        if self.state.edition.kinds:  # Only where combat cards are all alike is a face no secret.
            return {}
        draws = (event for event in self.log.seen_by(seat) if event["kind"] == "card")
        return {e["n"]: e["id"] for e in draws if e["seat"] == seat and e["effect"] == "combat"}

    def is_private(self, seat: str) -> bool:
        state = self.state
        return seat == state.asked and (state.phase == "hiding" or fight.is_first_choice(state))

    def confidants(self, seat: str) -> tuple[str, ...]:
        return self.state.seats_of[SIDE[seat]] if self.state.edition.kinds else (seat,)

    def forced_move(self, seat: str) -> str | None:
        moves = self.legal(seat)
        if moves == ["roll"]:
            for_cage = seat == GOBLINS and self.state.stage == "search"
            return "roll" if for_cage or fight.is_cornered(self.state) else None
        return moves[0] if len(moves) == 1 else None

    def _roll(self) -> None:
        state = self.state
        if state.phase == "taking-cages":
            search.take_cages(state)
        elif state.phase == "retreating":
            fight.retreat(state, self._fight())
        elif state.stage == "search" and state.active == GOBLINS:
            search.roll_for_cage(state)
        elif state.retry:
            search.roll_to_retry(state)
        else:
            state.roll("walk")
            state.ask("walking", state.active)

    def _indoors(self) -> bool:
        return self.state.active != GOBLINS and indoors(self.state.squares[self.state.active])

    def _die(self) -> int:
        assert self.state.die is not None
        return self.state.die

    def _fight(self) -> Fight:
        assert self.state.fight is not None
        return self.state.fight


def rules_of(edition: Edition) -> type[Spiderwick]:
    return type(f"Spiderwick{edition.number}", (Spiderwick,), {"EDITION": edition})
