"""Writes web/generated/: all that the page knows of the rules before Python has started."""

import json

from tools import casebook, deck_limits, protocol, spiderwick_board
from tools.environment import WEB, exclusive

GENERATED = WEB / "generated"


def files() -> dict[str, str]:
    """The text of each file, by its path in that folder."""
    return protocol.files() | {
        "focus/cases.js": casebook.source(),
        "focus/deck-limits.js": deck_limits.source(),
        "spiderwick/board.json": json.dumps(spiderwick_board.page_board()),
    }


def write() -> None:
    with exclusive("generate"):
        for name, text in files().items():
            path = GENERATED / name
            # Another build may be reading the file, so it is left alone if it is right.
            if not path.exists() or path.read_text(encoding="utf-8") != text:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(text, encoding="utf-8", newline="\n")
