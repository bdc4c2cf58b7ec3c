"""The latest events of a match, as each seat saw them."""

import json
from collections import deque
from collections.abc import Callable, Collection, Mapping
from typing import Any, Generic, TypeVar

# More than any one move causes, so a screen that follows each move misses nothing.
KEPT = 16

EventT = TypeVar("EventT", bound=Mapping[str, object])


class Log(Generic[EventT]):
    """Events are kept as JSON text, so that every reader gets a copy of its own."""

    def __init__(self) -> None:
        self.count = 0
        self.on_event: Callable[[int], None] | None = None  # Is told each new event's number.
        self._events: deque[tuple[str, Collection[str], str]] = deque(maxlen=KEPT)

    def add(self, event: EventT) -> None:
        """An event that everyone sees."""
        self.add_private(event, (), event)

    def add_private(self, public: EventT, owners: Collection[str], private: EventT) -> None:
        """An event that `owners` see as `private`, and everyone else as `public`."""
        self.count += 1
        text = json.dumps({"n": self.count, **public})
        own = json.dumps({"n": self.count, **private}) if owners else text
        self._events.append((text, owners, own))
        if self.on_event:
            self.on_event(self.count)

    def seen_by(self, seat: str | None) -> list[dict[str, Any]]:
        texts = (own if seat in owners else public for public, owners, own in self._events)
        events: list[dict[str, Any]] = json.loads(f"[{','.join(texts)}]")
        return events
