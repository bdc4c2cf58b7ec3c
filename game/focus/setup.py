"""What a page asks before a match, and the list of best scores that the match joins."""

from game.focus.rules.cases import CASES
from game.options import Options
from game.rules import Parameters, Question

QUESTIONS = (
    Question(
        "focus-mode",
        {
            "focus-mode-base": {},
            "focus-mode-junior": {"mode": "junior"},
            "focus-mode-sherlock": {"mode": "sherlock"},
            "focus-mode-mycroft": {"secrets": "2"},
            "focus-mode-master": {"mode": "sherlock", "secrets": "2"},
        },
    ),
    Question(
        "focus-deal",
        {
            "focus-deal-any": {"deal": "composed"},
            **{f"focus-case-{name}": {"case": name} for name in CASES},
        },
    ),
)

# Ten plain pairs. The seed makes the dog the player's secret, and lays the bone at the side.
# With a second chance for each secret, the guided match cannot be lost.
TUTORIAL = {
    "seats": "human,computer",
    "edition": "1",
    "seed": "164",
    "chances": "2",
    "cards": "5,103,11,38,157,40,49,131,25,33,7,46,66,138,10,17,105,104,69,48",
}


def ranking(options: Options, address: Parameters) -> str | None:
    """Players' best scores are stored under these names, so an existing one never changes."""
    if "chances" in options or options["mode"] == "junior":
        return None  # A match with second chances is played for stars, or just for fun.
    if "deck" in options:
        return None
    chosen = options.get("case") or ("cards" if options.keys() & {"cards", "layouts"} else "any")
    deal = "day" if address.get("day") else address.get("deal") or chosen
    return f"focus {options['mode']} {options['secrets']} {deal}"
