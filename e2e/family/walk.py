"""The steps of a walk. Each presses the page, and changes the model as a family would expect."""

import copy
import json
import random
import re
from contextlib import suppress
from datetime import datetime, timedelta

from playwright.sync_api import Error, expect

import game
from e2e.family.model import NOBODY, Child, Match, Model
from e2e.family.stored import check, check_earned, child_of
from e2e.family.tab import ARRIVED, DISK, QUESTION, Tab, eventually
from game import links
from game.session import records

NAMES = ("", "", "Leo", "leo", "Zoé", "Mia")
FACES = ("fox", "fox", "frog", "panda")
CASE = "game=focus&seats=human,computer&casebook="
DAY = "game=focus&mode=sherlock&deal=composed&day=today&seats=human,"
ADDRESSES = (
    *(CASE + case for case in ("egg", "egg", "bone", "farm")),
    *(DAY + "computer", DAY + "computer", DAY + "human"),
    "game=focus&seats=human,human&casebook=egg",
    "game=spiderwick&seats=human,computer&length=short&level=easy",
)
STEPS = {}  # Each with its weight.


def step(weight, *, in_kiosk=True):
    def note(method):
        STEPS[method.__name__] = weight, in_kiosk
        return method

    return note


def goes_on_from(longer, shorter):
    moves = json.loads(shorter)["moves"]
    return json.loads(longer)["moves"][: len(moves)] == moves


class Device:
    def __init__(self, context, host, place, now):
        context.add_init_script(DISK)
        context.clock.set_system_time(now)
        self.context, self.model = context, Model()
        self.tabs = [Tab(context, host, place) for _ in range(1 if place == "kiosk" else 2)]


class Walk:
    def __init__(self, new_context, host, place, seed):
        self.chance, self.place, self.host = random.Random(f"{place} {seed}"), place, host
        self.now = datetime(2027, 1, 4, 10)
        count = 1 if place == "kiosk" else 2
        self.devices = [Device(new_context(), host, place, self.now) for _ in range(count)]
        self.device, self.tab = self.devices[0], self.devices[0].tabs[0]
        self.files = []  # Each with the child and the matches that it should hold.
        self.taken = []

    @property
    def model(self):
        return self.device.model

    def close(self):
        for device in self.devices:
            device.context.close()

    def take(self, name=None):
        """One step, and then the check. A family mostly stays at one tab."""
        if not name and self.chance.random() < 0.3:
            self.device = self.chance.choice([self.device, *self.devices])
            self.tab = self.chance.choice(self.device.tabs)
        allowed = {n: w for n, (w, in_kiosk) in STEPS.items() if in_kiosk or self.place != "kiosk"}
        name = name or self.chance.choices(list(allowed), list(allowed.values()))[0]
        self.taken.append(name)
        try:
            getattr(self, name)()
            self.check()
        except BaseException as error:
            error.add_note(f"After {len(self.taken)} steps in a {self.place}: {self.taken[-25:]}")
            raise

    def check(self):
        eventually(lambda: check(self.tab.stored(), self.model))
        if self.tab.has("[data-player]"):
            face = self.tab.window.locator("[data-player] img")
            expect(face).to_have_attribute("src", re.compile(self.model.current.face))

    def closed(self):
        expect(self.tab.window.locator("dialog")).to_have_count(0)

    def open_players(self, *, with_tools=False):
        if not self.tab.has("[data-game-page=focus]") or self.tab.has("dialog"):
            self.tab.go()
        self.tab.press("[data-player]")
        if with_tools:
            self.tab.press(".player-tools summary")

    def new_child(self):
        """From a list of faces."""
        child = Child(self.chance.choice(NAMES), self.chance.choice(FACES))
        self.tab.press(f"{QUESTION} [data-new-player]")
        self.tab.describe(child.name, child.face)
        self.tab.press(self.chance.choice(["dialog [data-name]", "dialog form button"]))
        self.model.children.append(child)
        return child

    def say_who(self, without=()):
        self.tab.window.wait_for_selector(QUESTION)
        free = [child for child in self.model.children if child not in without]
        if not free:
            return self.new_child()
        self.tab.pick(child := self.chance.choice(free))
        return child

    def may_undo(self):
        self.tab.window.wait_for_selector("[data-notice=undo]")
        is_undone = self.chance.random() < 0.5
        if is_undone:
            self.tab.window.get_by_role("button", name="Undo").press("Enter")
        return is_undone

    # Players

    @step(5)
    def add(self):
        if len(self.model.children) < 5:
            self.open_players()
            self.model.chosen = self.new_child()
            self.closed()

    @step(2)
    def add_nobody(self):
        self.open_players()
        self.tab.press("[data-new-player]")
        self.tab.window.wait_for_selector("dialog [data-name]")
        for left in (1, 0):
            self.tab.answer("Close")
            expect(self.tab.window.locator("dialog")).to_have_count(left)

    @step(2)
    def rename(self):
        self.open_players()
        child = self.model.current
        child.name, child.face = self.chance.choice(NAMES), self.chance.choice(FACES)
        self.tab.press("[data-change-player]")
        self.tab.describe(child.name, child.face)
        self.tab.press("dialog [data-name]")
        expect(self.tab.window.locator("dialog")).to_have_count(1)
        self.tab.answer("Close")

    @step(4)
    def choose(self):
        """And see the child's own page."""
        self.open_players()
        self.model.chosen = child = self.say_who()
        self.closed()
        day = self.tab.window.locator("[data-day][data-played]")
        expect(day).to_have_count(int(str(self.now.date()) in child.days))
        own = (self.model.matches[key].record for key in self.model.matches_of(child))
        if all(game.load(record).outcome for record in own):
            expect(self.tab.window.locator("[data-latest]")).to_have_count(0)

    @step(2)
    def merge(self):
        if len(self.model.children) > 1:
            self.open_players(with_tools=True)
            gone = self.model.current
            self.tab.answer("Merge with")
            expect(self.tab.window.locator("dialog")).to_have_count(2)
            kept = self.say_who(without=[gone])
            self.tab.window.wait_for_selector("dialog .danger")
            self.tab.press("dialog .danger")
            if not self.may_undo():
                self.model.merge(gone, kept)
            self.tab.go()

    @step(2)
    def remove(self):
        """Another tab in which they are playing says so, and stops."""
        self.open_players(with_tools=True)
        child = self.model.current
        playing = [tab for tab in self.device.tabs if tab.match in self.model.matches_of(child)]
        self.tab.answer("Remove")
        self.tab.press("dialog .danger")
        for tab in playing:
            tab.window.wait_for_selector("[data-screen=home] [data-notice=other-tab]")
        if not self.may_undo():
            self.model.remove(child)

    # Matches

    def sit_down(self, key):
        """Answer who plays each seat whose player nobody knows, and play on to a decision."""
        match = self.model.matches[key]
        session = records.read(match.record)
        for seat in () if session.match.outcome else session.people:
            if match.seats.get(seat) != NOBODY and seat not in self.model.players(key):
                title = self.tab.window.locator("dialog[open]:last-of-type h2")
                expect(title).to_contain_text(f"Who plays {seat}", ignore_case=True)
                match.seats[seat] = self.say_who(without=self.model.players(key).values())
        self.tab.window.wait_for_selector("[data-screen=table]")
        self.tab.settle()
        self.model.play(key, self.tab.stored().records[key])

    def begin(self, holders):
        """A match that is new to the device has come onto the table."""
        self.tab.window.wait_for_selector("[data-screen=table], [data-new]")
        if self.tab.has("[data-new]"):
            self.tab.press("[data-new]")
        self.tab.window.wait_for_selector("[data-screen=table]")
        if self.tab.match in self.model.matches:  # Nobody had moved in it.
            assert list(self.model.players(self.tab.match).values()) == holders
            return self.sit_down(self.tab.match)
        session = self.tab.session()
        seats = dict(zip(session.people, [*holders, NOBODY, NOBODY], strict=False))
        start = json.dumps(json.loads(records.write(session)) | {"moves": []})
        self.model.matches[self.tab.match] = Match(seats, start)
        return self.sit_down(self.tab.match)

    @step(5)
    def start(self):
        self.tab.go(self.chance.choice(ADDRESSES))
        self.begin([self.model.current])

    @step(2)
    def start_with_a_friend(self):
        self.tab.go("game=focus&casebook=egg")
        self.tab.press("[data-with=human]")
        self.begin([self.model.current, self.say_who(without=[self.model.current])])

    def open_list(self):
        """Gives a match of the list behind "Grown-ups", and its row."""
        self.tab.go()
        stored = self.tab.stored()
        keys = sorted(stored.records, key=lambda k: -stored.notes.get(k, {}).get("order", 0))
        keys.sort(key=stored.is_finished)
        listed = [key for key in keys if stored.notes.get(key, {}).get("order")]
        if listed != keys or not keys:
            return None, None  # Those that have no place in the order may be listed in any.
        self.tab.press("[data-grown-ups]")
        index = self.chance.randrange(len(keys))
        return keys[index], self.tab.window.locator(".saved li").nth(index)

    @step(5)
    def resume(self):
        key, row = self.open_list()
        if key:
            row.locator("[data-resume]").press("Enter")
            self.sit_down(key)

    @step(1)
    def erase(self):
        key, row = self.open_list()
        if key:
            playing = [tab for tab in self.device.tabs if tab.match == key]
            row.get_by_role("button", name="Erase").press("Enter")
            for tab in playing:
                tab.window.wait_for_selector("[data-screen=home] [data-notice=other-tab]")
            if not self.may_undo():
                del self.model.matches[key]
            self.tab.answer("Close")

    def at_a_table(self):
        if not self.tab.match or self.tab.has("dialog"):
            self.start()
        return self.tab.match

    @step(10)
    def play(self):
        if self.tab.has("html[data-outcome]"):
            self.start()
        key = self.at_a_table()
        is_long = self.tab.session().match.game.name == "spiderwick"
        for _ in range(self.chance.choice([1, 4] if is_long else [1, 5, 40, 40])):
            if not self.tab.move(self.chance):
                break
        self.model.play(key, self.tab.stored().records[key])

    @step(4)
    def swap(self):
        """A finished match stays with those who played it."""
        key = self.at_a_table()
        session = self.tab.session()
        seat = self.chance.choice(session.people)
        self.tab.window.get_by_role("button", name="Menu").press("Enter")
        self.tab.answer("Swap places")
        rows = self.tab.window.locator(".seated")
        rows.nth(session.people.index(seat)).locator("button").first.press("Enter")
        child, before = self.say_who(), self.model.players(key)
        expect(self.tab.window.locator("dialog")).to_have_count(1)
        self.tab.answer("Done")
        self.closed()
        if session.match.outcome:
            return self.reload()
        seats = self.model.matches[key].seats
        seats.update({each: before.get(each, NOBODY) for each in session.people})
        for other in [other for other in before if before[other] is child][:1]:
            seats[other] = seats[seat]
        seats[seat] = child
        return None

    @step(2)
    def replay(self):
        if self.tab.match and self.tab.has("[data-replay]"):
            self.tab.press("[data-replay]")
            self.tab.window.get_by_role("button", name="Next move").press("Enter")
            self.tab.window.locator(".scrubber").press("End")
            self.tab.window.get_by_role("button", name="Stop watching").press("Enter")

    # Files and links

    @step(3, in_kiosk=False)
    def save_file(self):
        self.open_players(with_tools=True)
        with self.tab.page.expect_download() as saving:
            self.tab.answer("Save my file")
        self.check()
        child, fields = self.model.current, json.loads(saving.value.path().read_bytes())
        assert (child.name or child.face.title()) in saving.value.suggested_filename
        found = child_of(fields, fields["progress"].values(), fields["id"])
        check_earned(found, child)
        assert (found.id, found.days) == (child.id, child.days)
        assert {match["key"] for match in fields["matches"]} == self.model.matches_of(child)
        self.files.append((fields, found))
        self.tab.answer("Close")

    @step(4, in_kiosk=False)
    def open_file(self):
        """Some files are given the id that release 3 gave every first player."""
        if not self.files:
            self.save_file()
        self.device = self.chance.choice(self.devices)
        self.tab = self.chance.choice(self.device.tabs)
        fields, arriving = copy.deepcopy(self.chance.choice(self.files))
        if self.chance.random() < 0.25:
            fields["id"], arriving.id = "n1mtwi", None
        self.open_players(with_tools=True)
        file = {"name": "a.json", "mimeType": "text/plain", "buffer": json.dumps(fields).encode()}
        self.tab.window.set_input_files("dialog input[type=file]", file)
        self.model.chosen = child = self.whose_file(arriving)
        expect(self.tab.window.get_by_role("alert").last).to_contain_text("Welcome")
        stored = self.tab.stored()
        for match in fields["matches"]:
            self.take_match(match["key"], match["seat"], match["record"], child, stored)
        self.tab.go()

    def whose_file(self, arriving):
        def is_like(child):
            is_namesake = child.name.lower() == arriving.name.lower()
            return is_namesake and (child.name or child.face == arriving.face)

        model = self.model
        child = arriving.id and model.find(arriving.id)
        among = [child for child in model.children if child.id and is_like(child)]
        if among and not child:
            expect(self.tab.window.locator("dialog h2").last).to_contain_text("or someone new")
            if child := self.chance.choice([None, *among]):
                self.tab.pick(child)
                model.merged.update({arriving.id: child} if arriving.id else {})
            else:
                self.tab.press(f"{QUESTION} [data-new-player]")
        if child:
            child.gain(arriving)
            return child
        model.children = [*(child for child in model.children if child.id), arriving]
        return arriving

    def take_match(self, key, seat, record, child, stored):
        held = self.model.matches.setdefault(key, Match({}, record))
        if seat not in self.model.players(key):
            held.seats[seat] = child
        if goes_on_from(record, held.record):
            held.record = record
        elif not goes_on_from(held.record, record):
            copies = (k for k, text in stored.records.items() if k.startswith(f"{key}~"))
            other = next(k for k in copies if goes_on_from(stored.records[k], record))
            self.model.matches.setdefault(other, Match({seat: child}, record))

    @step(4)
    def open_link(self):
        """A match of any device, perhaps with more moves, comes by a link."""
        held = [m for d in self.devices for key, m in d.model.matches.items() if "~" not in key]
        if not held:
            return self.start()
        session = records.read(self.chance.choice(held).record)
        match, key = session.match, session.id
        if key in self.model.matches:
            session = records.read(self.model.matches[key].record)
            match = session.match
        for _ in range(self.chance.choice([0, 3, 500])):
            if not match.outcome:
                seat = match.to_move[0]
                match.play(seat, game.bot(match.game.name, "easy", 1).choose(match.view(seat)))
        record = records.write(session)
        self.tab.go("", links.pack(record))
        if key not in self.model.matches:
            self.model.matches[key] = Match(self.sole_player(session), record)
        return self.sit_down(key)

    def sole_player(self, session):
        only, *others = self.model.children
        name = session.players[session.people[0]].name.lower()
        if session.match.outcome or others or (only.id and name not in ("", only.name.lower())):
            return {}
        return dict(zip(session.people, [only, NOBODY], strict=False))

    # The browser, the clock and the disk

    def come_back(self):
        eventually(lambda: self.tab.window.wait_for_selector(ARRIVED))
        key = self.tab.window.evaluate("history.state?.match")
        if key in self.model.matches:
            self.sit_down(key)

    @step(4)
    def reload(self):
        if self.tab.has("[data-new]"):
            return self.tab.go()  # A reload of an address with no match would start one.
        self.tab.reload()
        return self.come_back()

    @step(3)
    def back(self):
        if self.place == "frame":
            return self.reload()  # A frame leaves Back to the catalogue.
        self.tab.step_history(-1)
        self.tab.page.wait_for_timeout(150)
        return self.tab.go() if "blank" in self.tab.page.url else self.come_back()

    @step(2)
    def midnight(self):
        self.now += timedelta(days=1)
        if self.place == "kiosk":  # Left alone for so long, it clears itself.
            self.tab.page.keyboard.press("Shift")
            with self.tab.page.expect_navigation():
                self.device.context.clock.set_system_time(self.now)
            self.tab.arrive()
            self.device.model = Model()
        for device in self.devices:
            device.context.clock.set_system_time(self.now)
        expect(self.tab.window.locator("[data-day][data-played]")).to_have_count(0)

    def leave_all(self):
        self.host.files["blank.html"] = "<!doctype html>"
        for tab in self.device.tabs:
            tab.window.goto(f"{self.host.url}blank.html")

    def return_all(self):
        for tab in self.device.tabs:
            tab.go()

    @step(1, in_kiosk=False)
    def clear_local_storage(self):
        self.leave_all()
        self.tab.window.evaluate("localStorage.clear()")
        self.model.matches.clear()
        self.return_all()

    @step(1, in_kiosk=False)
    def clear_database(self):
        self.leave_all()
        self.tab.window.evaluate("""async () => {
          for (const { name } of await indexedDB.databases())
            await new Promise((done) => (indexedDB.deleteDatabase(name).onsuccess = done));
        }""")
        self.device.model = Model(matches=self.model.matches)
        self.return_all()

    @step(3)
    def fill_the_disk(self):
        """What is not kept is said. Nothing that was kept is lost, and nobody gains another's."""
        action = self.chance.choice(["play", "play", "add", "choose"])
        half = "local" if self.place == "kiosk" else self.chance.choice(["local", "database"])
        if action == "play":
            half = (
                "database" if self.place != "kiosk" else ""
            )  # The walk reads moves from the disk.
            self.at_a_table()
        self.check()
        before = copy.deepcopy(self.model)
        self.tab.window.evaluate(f"localStorage.full = {half!r}")
        getattr(self, action)()

        def is_kept_or_said():
            if not self.tab.has("[data-notice=not-kept]"):
                check(stored := self.tab.stored(), self.model)
                assert stored.as_model().current.id == self.model.current.id

        eventually(is_kept_or_said)
        self.tab.window.evaluate("localStorage.removeItem('full')")
        self.return_all()
        if action != "play":  # A result is stored by the next page.
            eventually(lambda: self.either(before))

    def either(self, before):
        stored = self.tab.stored()
        with suppress(AssertionError):
            check(stored, copy.deepcopy(self.model))
            before = self.model
        check(stored, before)
        before.chosen = before.find(stored.under("chosen:").get("player"))
        self.device.model = before

    @step(3)
    def next_player(self):
        """Whatever is pressed after a kiosk is cleared, the visitor before does not show."""
        if self.place != "kiosk":
            return self.play()
        secret = f"Visitor{len(self.taken)}"
        self.open_players()
        self.tab.press("[data-change-player]")
        self.tab.describe(secret, "dragon")
        self.tab.press("dialog [data-name]")
        self.tab.go(f"game=focus&note={secret}")
        self.tab.window.goto(f"{self.host.url}en/focus.html?note={secret}")
        self.tab.go("")
        with self.tab.page.expect_navigation():
            self.tab.window.get_by_role("button", name="Next player").press("Enter")
        self.device.model = Model()
        for press in ("touch", -1, -1, *self.chance.choices(["touch", -1, -1, 1], k=4)):
            if press == "touch":
                self.tab.page.keyboard.press("Shift")
            else:
                self.tab.step_history(press)
            eventually(lambda: self.shows_nothing_of(secret))
        return self.tab.go()

    def shows_nothing_of(self, secret):
        with suppress(Error):
            self.tab.window.wait_for_selector(ARRIVED, timeout=1000)
        shown = self.tab.page.url + self.tab.page.content() + str(self.tab.stored().texts)
        assert secret not in shown
        assert self.tab.has("[data-screen=home] [data-player]")
