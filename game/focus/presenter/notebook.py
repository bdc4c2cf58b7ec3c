"""What stands beside the desk: the scores, the rules or the case, and the computer's account."""

from game.focus.presenter.cards import about, figures, name_of
from game.focus.presenter.desk import Shown, desk_of
from game.focus.presenter.reasons import own_reason_text, reason_text
from game.focus.rules.round import partner
from game.focus.views import ExplainedClue, FocusAccount, Guess, Reveal, Star
from game.presenter.text import Text, say, sentences
from game.presenter.words import Figure, Line, Section

NO_CLUES = ("safe", "decoy", "slip", "forgotten")
WORTH_SHOWING = 0.03  # The least chance of a card among the computer's guesses.


def aside(shown: Shown) -> list[Section]:
    view, reveal = shown.view, desk_of(shown).reveal
    has_stars = "stars" in view and bool(view["outcome"])
    sections = []
    if view["rounds"] > 1:
        sections.append(_score_sheet(shown))
        if reveal and not has_stars:
            sections[0]["if_narrow"] = "show"
    if "stars" in view and (has_stars or not reveal):
        sections += _cases(shown)
    elif not reveal:
        sections.append(_rules(shown))
    if reveal:
        sections += [_account(shown, *each, reveal) for each in shown.moment.accounts.items()]
    return sections


def goal_text(star: Star) -> Text:
    return say(f"focus-goal-{star['goal']}", count=star["count"])


def _score_sheet(shown: Shown) -> Section:
    rounds, scores = shown.view["rounds"], shown.view["scores"]
    heads: list[Text] = [say("focus-round", round=number + 1) for number in range(rounds)]
    points: list[Text] = [*scores, *["–"] * (rounds - len(scores)), sum(scores)]
    return {"look": "score-sheet", "rows": [[*heads, say("focus-sum")], points]}


def _rules(shown: Shown) -> Section:
    is_sherlock = shown.view["options"]["mode"] == "sherlock"
    winning = ("hand", "sherlock") if is_sherlock else ("trophy", "base")
    lines: list[Line] = [
        {"before": [{"picture": picture}], "text": say(f"focus-memo-{rule}")}
        for picture, rule in (("finger", "clue"), ("glass", "danger"), winning)
    ]
    return {"look": "memo", "title": say("focus-memo"), "lines": lines}


def _cases(shown: Shown) -> list[Section]:
    """Two people at one screen who have won different stars each see their own."""
    stars = shown.frame["stars"]
    if shown.view["seat"] or stars["holmes"] == stars["watson"]:
        return [_case(shown, shown.view["stars"])]
    return [{**_case(shown, stars[seat]), "text": shown.name(seat)} for seat in stars]


def _case(shown: Shown, stars: list[Star]) -> Section:
    name, is_over = shown.view["options"]["casebook"], shown.view["outcome"]
    lines: list[Line] = []
    for star in stars:
        figure: Figure = {"picture": "star-won" if star["won"] else "star"}
        if is_over:
            figure["name"] = say("focus-goal-won" if star["won"] else "focus-goal-missed")
        look = "goal-won" if star["won"] else "goal"
        lines.append({"before": [figure], "text": goal_text(star), "look": look})
    case: Section = {"look": "memo case-goals", "title": say(f"focus-case-{name}"), "lines": lines}
    return (
        {**case, "if_narrow": "show"} if is_over else {**case, "text": say(f"focus-story-{name}")}
    )


def _account(shown: Shown, seat: str, account: FocusAccount, reveal: Reveal) -> Section:
    """Why the computer took each card, and how its guess changed."""
    slips = (slip["card"] for slip in reveal.get("spared", []) if slip["seat"] == seat)
    clues: Section = {"title": say("focus-my-clues"), "lines": list(map(_clue, account["clues"]))}
    if not account["clues"]:
        clues["text"] = say("focus-no-clues")
    guesses: Section = {
        "title": say("focus-my-guesses"),
        "text": say("focus-my-guesses.about"),
        "lines": [_guess(guess, reveal["secrets"][partner(seat)]) for guess in account["guesses"]],
    }
    return {
        "look": "notebook",
        "title": say("focus-explains", name=shown.name(seat)),
        "text": sentences(*(say("focus-i-slipped", **about(card)) for card in slips)),
        "sections": [clues, guesses] if account["guesses"] else [clues],
        "if_narrow": "button",
    }


def _clue(clue: ExplainedClue) -> Line:
    if clue["reason"] in NO_CLUES:
        return {"before": figures([clue["card"]]), "text": own_reason_text(clue), "look": "no-clue"}
    return {"before": figures([clue["card"], clue["secret"]]), "text": reason_text(clue)}


def _guess(guess: Guess, secrets: list[int]) -> Line:
    clue = guess["clue"]
    row: list[Figure] = [
        {"picture": str(clue), "name": say("focus-after-clue", card=name_of(clue))}
    ]
    for rank, (card, chance) in enumerate(guess["top"]):
        if rank and chance < WORTH_SHOWING:
            break
        belief = "sure" if chance >= 0.7 else "likely" if chance >= 0.3 else "maybe"
        name = say(f"focus-belief-{belief}", card=name_of(card))
        # The picture's area, not its width, follows the chance.
        row.append({"picture": str(card), "name": name, "size": round(min(1, chance) ** 0.5, 2)})
        if card in secrets:
            row[-1]["tick"] = say("focus-your-card")
    return {"before": row}
