"""Writes all that the page knows of the games before Python has started."""

import json
from pathlib import Path

from tools import casebook, deck_limits, protocol, spiderwick_board
from tools.environment import WEB, exclusive
from tools.games import loaders
from tools.games.folders import game_folders

GENERATED = WEB / "generated"


def files() -> dict[Path, str]:
    """The text of each file."""
    from_the_rules = protocol.files() | {
        "focus/cases.js": casebook.source(),
        "focus/deck-limits.js": deck_limits.source(),
        "focus/deck-schema.js": deck_limits.schemas(),
        "spiderwick/board.json": json.dumps(spiderwick_board.page_board()),
    }
    placed = {GENERATED / name: text for name, text in from_the_rules.items()}
    return placed | loaders.files(game_folders())


def write() -> None:
    with exclusive("generate"):
        texts = files()
        for stale in {*GENERATED.rglob("*.*"), *loaders.FOLDER.rglob("*.*")} - texts.keys():
            stale.unlink()
        for path, text in texts.items():
            # Another build may be reading the file, so it is left alone if it is right.
            if not path.exists() or path.read_text(encoding="utf-8") != text:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(text, encoding="utf-8", newline="\n")
