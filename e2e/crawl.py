"""Presses every link and button that it can find, and types a name into every empty field."""

from collections import Counter
from pathlib import Path

from playwright.sync_api import Error

STEP = (Path(__file__).parent / "crawl.js").read_text(encoding="utf-8").split("\n", 1)[1]


class Crawl:
    """`window` is a page or a frame. `check` is given what each press leads to."""

    def __init__(self, window, name, check):
        self.window, self.name, self.check = window, name, check
        self.ways = {}  # To each control: an address, and what was pressed since it loaded.
        self.pressed = set()
        self.misses = Counter()
        self.way_to_a_trace = None
        self.seen = {"load": None}

    def run(self):
        self.press(None)
        # Another language would make every control look new.
        while waiting := [c for c in self.ways if c not in self.pressed and "language " not in c]:
            here = [control for control in waiting if control in self.seen["controls"]]
            # Links first, while the way to the others on this screen is short.
            here.sort(key=lambda control: control.startswith("A "))
            control = here[-1] if here else min(waiting, key=lambda c: len(self.ways[c]))
            if not here:
                self.follow(self.ways[control])
            if control in self.seen["controls"]:
                self.pressed.add(control)
                self.press(control)
            else:
                # That way has changed. The control is found again, by a newer one.
                self.misses[control] += 1
                del self.ways[control]

    def follow(self, way):
        self.window.goto("about:blank")
        self.window.goto(way[0])
        for control in (None, *way[1:]):
            self.press(control)

    def press(self, control):
        before, seen = self.seen, self._step(control)
        while not seen or seen["isBusy"]:
            seen = self._step(None)
        is_new_page = seen["load"] != before["load"]
        self.way = [seen["url"]] if is_new_page else [*self.way, control]
        if seen["isNamed"] and not self.way_to_a_trace:
            self.way_to_a_trace = self.way
        for found in seen["controls"]:
            is_shorter = found not in self.ways or len(self.way) <= len(self.ways[found])
            if is_shorter and self.misses[found] < 3:
                self.ways[found] = self.way
        self.seen = seen
        self.check(seen)

    def _step(self, control):
        try:
            return self.window.evaluate(STEP, [control, self.name])
        except Error as error:
            if "context was destroyed" not in error.message:
                raise
            return None
