"""How hard each case of Focus's casebook is. Its order and its stars are set from this."""

import argparse
from statistics import fmean

import game
from game.focus.rules.casebook import CASEBOOK
from tools.bench.partner import PEOPLE
from tools.bench.stand_in.players import play_out

# One agrees little with the partner and the other fully, so real people should lie between.
PLAYERS = ("simulated person", "like-minded person")
# Of simulated matches under Sherlock's rules, the share that should win each star.
SHARES = (0.85, 0.5, 0.2)


def row(name: str, matches: int) -> str:
    scores, won = [], []
    for seed in range(matches):
        players = game.bot("focus", seed=seed), PEOPLE[PLAYERS[seed // 2 % 2]]
        match = play_out(players, seed, {"casebook": name})
        view = match.view(match.seats[1 - seed % 2])  # The person's own stars.
        scores.append(view["outcome"]["score"])
        won.append([star["won"] for star in view["stars"]])
    shares = " / ".join(f"{fmean(star):.0%}" for star in zip(*won, strict=True))
    case, points = CASEBOOK[name], ""
    if case.points:
        fitting = (sorted(scores)[int(matches * (1 - share))] for share in SHARES)
        points = f"mean {fmean(scores):.1f}; fitting stars {', '.join(map(str, fitting))}"
    return f"| {name} | {case.chapter.name} | {shares} | {fmean(map(sum, won)):.2f} | {points} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=200, help="for each case")
    parser.add_argument("cases", nargs="*", default=list(CASEBOOK))
    args = parser.parse_args()
    print("| case | chapter | each star is won | stars a match | points |\n|---|---|---|---|---|")
    for name in args.cases:
        print(row(name, args.matches), flush=True)


if __name__ == "__main__":
    main()
