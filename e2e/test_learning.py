"""Guided matches, lessons, hints, reasons and replays."""

import pytest
from playwright.sync_api import expect

from e2e.player import Player, saved_records, sit
from game.focus import DECK

ALONE = "game=focus&seats=human,computer&seed=1"


@pytest.mark.parametrize(
    ("name", "outcome", "lessons"),
    [
        ("focus", "cleared", ["gold-framed", "Never take", "basket", "light bulb", "Keep going"]),
        (
            "spiderwick",
            "uncle-reached",
            ["You are Jared", "in order", "cage", "leaves", "A fight!"],
        ),
    ],
)
def test_whoever_follows_the_guided_match_wins_it_soon(page, host, name, outcome, lessons):
    page.goto(f"{host.url}?game={name}&pace=instant")
    page.click("[data-learn]")
    player, taught, presses = Player(page, ALONE), "", 0
    while not (state := player.until(lambda s: s["offered"] or s.get("outcome"))).get("outcome"):
        taught += page.locator(".coach").inner_text()
        if len(set(state["offered"])) > 1:
            page.get_by_role("button", name="Hint").click()
            page.wait_for_selector(".hinted")
        player.press(".hinted" if len(set(state["offered"])) > 1 else "[data-move]")
        if player.state()["carry"]:
            player.press("[data-continue]")
        player.until(lambda now, then=state: now["moves"] != then["moves"])
        presses += 1
    assert state["outcome"] == outcome
    assert [lesson for lesson in lessons if lesson not in taught] == []
    assert presses <= 30


def test_closing_a_lesson_leaves_the_guided_match_as_it_is(page, host):
    page.goto(f"{host.url}?game=focus&tutorial=1")
    expect(page.locator(".hinted")).to_have_count(1)
    before = saved_records(page)
    page.get_by_role("button", name="Close the lesson").click()
    expect(page.locator(".coach")).to_have_count(0)
    expect(page.locator("[data-move]")).to_have_count(4)
    assert saved_records(page) == before


def test_a_box_opens_by_its_picture_and_a_first_game_says_how_it_is_lost(page, host):
    page.goto(f"{host.url}?pace=instant")
    page.click("[data-box=focus] .cover")
    page.click("[data-setup]")
    page.get_by_role("radio", name="Classic").check()
    page.get_by_role("dialog").get_by_role("button", name="Play", exact=True).click()
    expect(page.locator(".coach")).to_contain_text("If anyone takes a secret card, you both lose.")


def test_mycroft_and_sherlock_are_each_explained_once(page, host):
    player = sit(page, host, f"{ALONE}&mode=sherlock&secrets=2")
    for topic in ("two secret cards", "raise your hand"):
        player.settle()
        expect(page.locator(".coach")).to_contain_text(topic)
        player.play(player.match.legal("holmes")[0])
    player.settle()
    sit(page, host, "game=focus&seats=human,computer&seed=2&mode=sherlock&secrets=2").settle()
    expect(page.locator(".coach")).to_have_count(0)


def test_a_card_that_cannot_be_taken_says_what_it_is_and_why_and_a_hint_is_no_move(page, host):
    player = sit(page, host, ALONE)
    player.settle()
    name = DECK[player.match.view(None)["grid"][0]].name.capitalize()
    page.get_by_role("button", name="row 1, column 1").click()
    expect(page.locator(".prompt")).to_have_text(
        f"{name}, row 1, column 1. Your first clue comes from the red side row."
    )
    page.get_by_role("button", name="Hint").click()
    hint = player.match.game.hint(player.match.view("holmes"))
    expect(page.locator(".hinted")).to_have_attribute("data-move", hint["move"])
    expect(page.locator("html")).to_have_attribute("data-moves", "0")


def test_any_square_can_be_asked_what_it_is(page, host):
    player = sit(page, host, "game=spiderwick&seats=human,computer&length=short&seed=1")
    player.settle()
    explorer = page.get_by_role("button", name="Explore the board")
    explorer.press("ArrowRight")
    expect(page.get_by_role("log")).to_contain_text("Leaf 1.")
    leaf = explorer.bounding_box()
    explorer.press("ArrowLeft")
    expect(page.get_by_role("log")).to_contain_text("Leaf 0.")
    page.mouse.click(leaf["x"] + leaf["width"] / 2, leaf["y"] + leaf["height"] / 2)
    expect(page.locator(".prompt")).to_have_text(
        "The trail to Uncle Spiderwick. Roll the die first."
    )
