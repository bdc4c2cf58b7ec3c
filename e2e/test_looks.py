"""A program looks at every screen of both games, at six sizes and under hard conditions."""

import re
from itertools import combinations, product
from pathlib import Path
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from e2e.home import give_name
from e2e.player import Player, near_the_end, sit

LOOKS = Path(__file__).with_name("looks.js")
FILLING_STORAGE = """{
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (...item) {
    if (window.isFull) throw new DOMException("", "QuotaExceededError");
    setItem.apply(this, item);
  };
}"""
RESTYLE = """(style) => {
  document.adoptedStyleSheets = [new CSSStyleSheet()];
  document.adoptedStyleSheets[0].replaceSync(`html ${style}`);
}"""
IS_LAID_OUT = """() => {
  const { width, height } = document.querySelector("canvas");
  const stage = document.querySelector(".stage");
  return width === stage.clientWidth && height === stage.clientHeight;
}"""
# A card in a grid of sixteen, in pixels, as release 3 drew it.
LEAST_CARDS = {
    (320, 568): (52, 63),
    (360, 740): (58, 71),
    (390, 844): (73, 73),
    (740, 340): (55, 55),
    (768, 1024): (118, 118),
    (1024, 768): (109, 109),
    (1366, 768): (118, 120),
    (1920, 930): (155, 188),
}

CASE = "game=focus&seats=human,computer&casebook=egg&seed=4"
DAY = "game=focus&seats=human,computer&day=2026-12-25&mode=sherlock&deal=composed&edition=3"
JUNIOR = "game=focus&seats=human,computer&mode=junior&seed=1"
SHERLOCK = "game=focus&seats=human,human&mode=sherlock&seed=1"
CHILD = "game=spiderwick&seats=human,computer&length=short&edition=3&seed=2"
GOBLINS = "game=spiderwick&seats=computer,human&edition=3&seed=2"
FRIENDS = "game=spiderwick&seats=human,human&length=short&edition=3&seed=2"
FOUR = "game=spiderwick&seats=human,computer,human,human&edition=3&seed=3"


class Case(NamedTuple):
    size: str
    query: str
    language: str
    has_notice: bool
    has_large_text: bool
    has_forced_colours: bool

    @property
    def game(self):
        return self.query.split("&")[0].removeprefix("game=")


CASES = [
    Case("320x568", SHERLOCK, "de", True, False, False),
    Case("320x568", CHILD, "fr", False, True, True),
    Case("390x844", CASE, "fr", True, True, False),
    Case("390x844", FRIENDS, "de", False, False, True),
    Case("740x340", DAY, "de", False, False, True),
    Case("740x340", GOBLINS, "fr", True, True, False),
    Case("768x1024", JUNIOR, "fr", False, False, False),
    Case("768x1024", CHILD, "de", True, True, True),
    Case("1024x768", SHERLOCK, "de", False, True, False),
    Case("1024x768", FRIENDS, "fr", True, False, True),
    Case("1366x768", DAY, "fr", True, True, True),
    Case("1366x768", GOBLINS, "de", False, False, False),
]


def test_the_cases_hold_every_pair_of_conditions():
    rows = [case._replace(query=case.game) for case in CASES]
    for one, other in combinations(zip(*rows, strict=True), 2):
        assert set(zip(one, other, strict=True)) == set(product(one, other))


class LookingPlayer(Player):
    """Looks at the screen before each press, and notes what is wrong with it."""

    def __init__(self, window, query, may_scroll):
        super().__init__(window, query)
        self.may_scroll = may_scroll
        self.faults = {}
        self.places = {}
        self.looks = 0

    def look(self):
        seen = self.window.evaluate("(mayScroll) => look(mayScroll)", self.may_scroll)
        moved = [
            f"moved: {name}, from {self.places[name]} to {place}"
            for name, place in seen["board"].items()
            if self.places.setdefault(name, place) != place
        ]
        for fault in seen["faults"] + moved[:1]:
            self.faults.setdefault(fault, len(self.match.moves))
        self.looks += 1

    def look_behind(self, selector):
        self.click(selector)
        expect(self.window.get_by_role("dialog")).to_be_visible()
        self.look()
        self.window.keyboard.press("Escape")

    def press(self, selector):
        self.look()
        return super().press(selector)


def moment(match):
    """Screens of one moment are much alike."""
    view = match.view(None)
    return view.get("stage"), view["phase"], tuple(match.to_move)


def look_at_a_match(new_context, host, case, name=None):
    width, height = map(int, case.size.split("x"))
    page = new_context(
        viewport={"width": width, "height": height},
        forced_colors="active" if case.has_forced_colours else "none",
    ).new_page()
    if case.has_large_text:
        sizes = {"fontSizes": {"standard": 24}}
        page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)
    page.add_init_script(path=LOOKS)
    page.add_init_script(FILLING_STORAGE)
    if name:
        page.goto(host.url)
        give_name(page, name)

    query = f"{case.query}&lang={case.language}"
    # Only large text may make the table longer than the window.
    player = sit(page, host, query, LookingPlayer, may_scroll=case.has_large_text)
    player.play()
    page.evaluate("(isFull) => { window.isFull = isFull; }", case.has_notice)
    player.play()
    player.settle()
    player.look_behind("[data-journal]")
    player.look_behind(".bar button")

    # The notice stays, for the match that is left here. The one that a jump opens is stored.
    page.evaluate("window.isFull = false")
    player.jump(lambda _: True)
    seen, is_near_the_end = set(), near_the_end(query, 2)
    while not (player.match.outcome or is_near_the_end(player.match)):
        seen.add(moment(player.match))
        player.play()
        player.settle()
        if moment(player.match) in seen:
            player.jump(lambda m: is_near_the_end(m) or (player.actor and moment(m) not in seen))
    player.play_to_the_end()
    expect(page.locator("[data-notice]")).to_have_count(int(case.has_notice))
    player.look()
    # Until the rules answer, the replay's buttons stand beside the ending's words.
    host.rules.running.clear()
    player.press("[data-replay]")
    player.look()
    host.rules.running.set()
    step, last = len(player.match.moves) // 2, len(player.match.moves)
    page.locator(".scrubber").fill(str(step))
    expect(page.locator(".bar h1")).to_contain_text(re.compile(rf"\b{step}\D+{last}\b"))
    player.look()

    page.goto(f"{host.url}?game={case.game}&lang={case.language}")
    page.wait_for_selector("[data-game-page]")
    player.look()
    player.look_behind("[data-setup]")

    assert player.looks >= 12
    assert not player.faults, "\n".join(f"move {n}: {fault}" for fault, n in player.faults.items())


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.size}-{case.game}")
def test_nothing_is_cut_tiny_covered_or_moved(new_context, host, case):
    look_at_a_match(new_context, host, case)


@pytest.mark.slow
@pytest.mark.parametrize(
    "case",
    [
        Case("320x568", FOUR, "de", False, True, False),
        Case("360x640", SHERLOCK, "fr", True, False, False),
        Case("768x1024", FOUR, "it", True, False, False),
    ],
    ids=lambda case: f"{case.size}-{case.game}",
)
def test_the_longest_name_fits_too(new_context, host, case):
    look_at_a_match(new_context, host, case, name="Marie-Wilhelmine Mül")


def test_each_kind_of_fault_is_seen(page, host):
    page.add_init_script(path=LOOKS)
    player = sit(page, host, DAY, LookingPlayer, may_scroll=False)
    player.settle()
    player.look()
    assert not player.faults
    for fault, style in {
        "tiny": ".prompt { font-size: 11px }",
        "cut": ".prompt { height: 4px; overflow: hidden }",
        "broken": ".prompt { width: 20px }",
        "moved": ".stage { margin-top: 9px }",
        "covered": ".stage { z-index: 1; margin-bottom: -200px }",
        "out of reach": ".controls { translate: 0 300px }",
    }.items():
        player.faults.clear()
        page.evaluate(RESTYLE, style)
        player.look()
        assert any(found.startswith(fault) for found in player.faults)


def test_the_board_has_the_screen(page, host):
    sit(page, host, "game=focus&seats=human,computer&mode=sherlock&seed=1").settle()
    card = page.get_by_role("button", name="row 1, column 1")
    for (width, height), least in LEAST_CARDS.items():
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(IS_LAID_OUT)
        box = card.bounding_box()
        assert round(box["width"]) >= least[0], (width, height)
        assert round(box["height"]) >= least[1], (width, height)
        if {width, height} == {1024, 768}:
            stage = page.locator("canvas").bounding_box()
            assert stage["width"] * stage["height"] >= 0.8 * width * height
