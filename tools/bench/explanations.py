"""How many of the Focus partner's clues have a sentence of their own."""

import argparse
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from statistics import fmean

import game
from game.focus.bots.advice import hint
from game.focus.presenter.pairs import PAIRS, pair_name
from game.focus.reasons import LINKS
from game.focus.rules.casebook import CASEBOOK
from game.focus.views import FocusView
from tools.bench.pairs import READER
from tools.bench.stand_in.players import play_out

AIM = 0.8  # Of the clues in the casebook.
FIRST_SEED = 1000  # The pairs were chosen from matches with lower seeds.


@dataclass
class Recorder:
    """Plays as the `normal` partner, and notes each real clue with the secret that it is for."""

    seed: int
    pairs: list[str] = field(default_factory=list)

    def choose(self, view: FocusView) -> str | None:
        advice = hint(view, game.bot("focus", seed=self.seed))
        if advice["reason"] in LINKS and advice["card"]:
            self.pairs.append(pair_name(advice["card"], advice["secret"]))
        return advice["move"]


def clues(options: Mapping[str, object], seeds: Iterable[int]) -> Iterator[str]:
    for seed in seeds:
        recorder = Recorder(seed)
        play_out((recorder, READER), seed, options)
        yield from recorder.pairs


def casebook_clues(matches: int) -> list[str]:
    seeds = range(FIRST_SEED, FIRST_SEED + matches)
    return [pair for name in CASEBOOK for pair in clues({"casebook": name}, seeds)]


def share_written(pairs: list[str]) -> float:
    return fmean(pair in PAIRS for pair in pairs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=20, help="for each case")
    matches = parser.parse_args().matches
    book = casebook_clues(matches)
    composed = list(clues({"deal": "composed"}, range(FIRST_SEED, FIRST_SEED + 10 * matches)))
    verdict = "met" if share_written(book) >= AIM else "MISSED"
    print(f"casebook: {share_written(book):.1%} of {len(book)} clues; {AIM:.0%} is {verdict}")
    print(f"composed deals: {share_written(composed):.1%} of {len(composed)} clues")


if __name__ == "__main__":
    main()
