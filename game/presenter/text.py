"""What is said, in no language yet: each device formats it in its own.

An argument that is itself a message brings its attributes along. With `card=say("card-5")`, a
sentence may use `$card`, and `$card-the` for that message's `.the`. So grammar stays in the texts.
"""

from collections.abc import Iterable
from typing import Literal, NotRequired, TypedDict


class Message(TypedDict):
    id: str  # That of a Fluent message, or "message.attribute".
    args: NotRequired[dict[str, "Text"]]


class Joined(TypedDict):
    join: Literal["sentences", "and", "or", ", ", " · ", " "]
    parts: list["Text"]


# A string or a number is shown as it is, and "" says nothing.
Text = str | int | Message | Joined


def say(message: str, /, **args: Text) -> Message:
    return {"id": message, "args": args} if args else {"id": message}


def sentences(*parts: Text | None) -> Text:
    """One after the other, each with a capital. Empty ones are left out."""
    return joined("sentences", parts)


def listed(parts: Iterable[Text]) -> Joined:
    """As in "a, b and c"."""
    return {"join": "and", "parts": list(parts)}


def either(parts: Iterable[Text]) -> Joined:
    """As in "a, b or c"."""
    return {"join": "or", "parts": list(parts)}


def joined(join: Literal["sentences", ", ", " · ", " "], parts: Iterable[Text | None]) -> Text:
    kept = [part for part in parts if part]
    return {"join": join, "parts": kept} if kept else ""
