"""The pages that have no Python open exactly those decks that the rules will play."""

import json
import subprocess

from game.errors import OptionError
from game.focus.own_deck import DeckOption
from tools.environment import NODE, ROOT, WEB

DECK = json.loads((ROOT / "tests/stored/decks/winter.deck.json").read_bytes())
PICTURE = DECK["pictures"][0]
PAGE = """
    import { readFileSync } from "node:fs";
    const { checkCount, readDeck } = await import(process.argv[1]);
    for (const deck of JSON.parse(readFileSync(0))) {
      try { checkCount(readDeck(deck)); console.log(true); } catch { console.log(false); }
    }"""


def deck(cards=range(1, 21), pictures=1, **picture):
    return DECK | {"cards": list(cards), "pictures": [PICTURE | picture] * pictures}


GOOD = [
    deck(range(1, 20)),
    deck(range(1, 169), pictures=32),
    deck(like=[1, 2, 168]),
    deck(colours={"tan": 60, "pink": 40}),
]
BAD = [
    deck(range(1, 19)),
    deck(range(1, 169), pictures=33),
    deck(range(20)),
    deck(range(150, 170)),
    deck([1, *range(1, 21)]),
    deck(like=[1, 2, 3, 4]),
    deck(like=[1, 1]),
    deck(like=[True]),
    deck(colours={"tan": 60, "pink": 41}),
    deck(colours={"tan": 0}),
    deck(colours={"tan": 1.5}),
    deck(colours={"mauve": 1}),
    deck(colours=[]),
]


def rules_take(given):
    try:
        return bool(DeckOption().check("deck", given))
    except OptionError:
        return False


def test_the_page_and_the_rules_agree_at_every_limit():
    expected = [True] * len(GOOD) + [False] * len(BAD)
    assert [rules_take(given) for given in GOOD + BAD] == expected
    reader = (WEB / "games/focus/decks/deck-file.js").as_uri()
    command = [*NODE, "--input-type=module", "--eval", PAGE, reader]
    answers = subprocess.check_output(command, input=json.dumps(GOOD + BAD), text=True)
    assert [json.loads(line) for line in answers.split()] == expected
