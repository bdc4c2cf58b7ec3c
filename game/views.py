"""What the views and events of every game have in common.

Each game adds its own types in its `views.py`. The page's types are generated from them all.
"""

from typing import Annotated, Generic, NotRequired, TypedDict, TypeVar

# Marks a field that the writer leaves out, and that every reader finds filled in.
ALWAYS_SENT = "always sent"

OptionsT = TypeVar("OptionsT")
EventT = TypeVar("EventT")


class Event(TypedDict):
    """Each kind of event adds a literal `kind` to this. Its `seat`, if it has one, is who acted."""

    n: NotRequired[Annotated[int, ALWAYS_SENT]]


class OutcomeView(TypedDict):
    winners: list[str]
    reason: str
    score: int


class CommonView(TypedDict, Generic[OptionsT, EventT]):
    """The fields that `Match.view` puts in every view."""

    game: str
    seat: str | None
    options: OptionsT
    to_move: list[str]
    legal: list[str]
    log: list[EventT]
    outcome: OutcomeView | None


class AnyEvent(Event):
    kind: str


AnyView = CommonView[dict[str, object], AnyEvent]
