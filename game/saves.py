"""Reading a save back, within limits."""

import json
import re
from typing import Any

from game import registry
from game.errors import GameError, SaveError, quote
from game.match import FORMAT, Match

MAX_SIZE = 2_000_000  # Bytes, or characters of a text.
MAX_NESTING = 8
MAX_MOVES = 20_000

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?', re.DOTALL)
_BRACKET = re.compile(r"[\[\]{}]")


def damaged(why: str) -> SaveError:
    return SaveError("damaged-save", f"this is not a whole save: {why}")


def too_large(what: str, limit: int) -> SaveError:
    return SaveError("save-too-large", f"the save is past the limit of {limit} {what}", limit=limit)


def newer(what: str, value: object) -> SaveError:
    message = f"the save comes from a newer release: its {what} is {quote(value)}"
    return SaveError("newer-save", message, value=quote(value))


def decode(data: object) -> str:
    """The text of a file, as `json.loads` reads it. A byte that is not Unicode becomes U+FFFD."""
    if not isinstance(data, str | bytes | bytearray):
        raise damaged(f"it is a {type(data).__name__}, not text")
    if len(data) > MAX_SIZE:
        raise too_large("bytes", MAX_SIZE)
    return data if isinstance(data, str) else data.decode(json.detect_encoding(data), "replace")


def _number(text: str) -> float:
    """Some programs write every whole number with a point."""
    return int(text[:-2]) if text.endswith(".0") else float(text)


def parse(data: object) -> dict[str, Any]:
    """The fields of a save whose format this release can read."""
    text = decode(data)
    if '"format"' not in text:
        raise damaged("it has no format number")
    text = text[text.find("{") : text.rfind("}") + 1]  # Without the words of a message around it.
    _check_nesting(text)
    try:
        fields = json.loads(text, parse_float=_number)
    except ValueError as error:
        raise damaged(f"it is not JSON ({quote(error)})") from error
    if not isinstance(fields, dict) or type(fields.get("format")) is not int:
        raise damaged("it has no format number")
    if fields["format"] > FORMAT:
        raise newer("format", fields["format"])
    if fields["format"] < 1:
        raise damaged("its format number is below 1")
    if "\ufffd" in text:
        message = "the save is in an old encoding, in which accents are ambiguous: save it as UTF-8"
        raise SaveError("save-encoding", message)
    return fields


def replay(fields: dict[str, Any]) -> Match:
    """Play a save's moves again, checking each one."""
    for name, kind in (("game", str), ("options", dict), ("seed", int), ("moves", list)):
        if type(fields.get(name)) is not kind:
            raise damaged(f"its {name!r} is missing or of the wrong kind")
    if len(fields["moves"]) > MAX_MOVES:
        raise too_large("moves", MAX_MOVES)
    match = _opening(fields)
    for number, entry in enumerate(fields["moves"], 1):
        if not (isinstance(entry, list) and len(entry) == 2):
            raise damaged(f"move {number} is not a seat and a move")
        try:
            match.play(*entry)
        except GameError as error:
            message = f"move {number} of the save cannot be played: {error}"
            raise SaveError("save-bad-move", message, number=number) from error
    return match


def _opening(fields: dict[str, Any]) -> Match:
    if fields["game"] not in registry.MODULES:
        name = quote(fields["game"])
        raise SaveError("unknown-game", f"the save is of an unknown game, {name!r}", value=name)
    game = registry.find(fields["game"])
    edition = fields.get("edition", 1)
    if type(edition) is not int or edition < 1:
        raise damaged("its edition is not a number from 1")
    if edition not in game.editions:
        raise newer("edition of the rules", edition)
    try:
        return Match(game, fields["options"], fields["seed"], edition)
    except GameError as error:
        raise damaged(str(error)) from error


def _check_nesting(text: str) -> None:
    # Before parsing: deep nesting would overflow the stack, fatally so in WebAssembly.
    depth = 0
    for bracket in _BRACKET.findall(_STRING.sub("", text)):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_NESTING:
            raise too_large("levels of nesting", MAX_NESTING)
