"""The first screen, each game's own page, and who is playing."""

import json

import pytest
from playwright.sync_api import expect

from e2e.home import add_player, choose_player, give_name, open_game, open_import, open_player_tools
from e2e.player import Player, saved_records
from game import links
from game.session import records
from game.session.address import new_session

CONTROLS = "a:visible, button:visible, input:visible"


def press(page, selector):
    page.press(selector, "Enter")


def expect_match(page, host, query):
    page.wait_for_selector("html[data-moves]")
    assert page.url == f"{host.url}?{query}"


def take_a_card(page):
    """Only then is a match offered to continue."""
    player = Player(page, "game=focus&seats=human,human&seed=1")
    while (state := player.until(lambda s: s["offered"] or s["carry"]))["moves"] == "0":
        player.press("[data-continue]" if state["carry"] else "[data-move]")


def seated_names(page):
    record = saved_records(page)[page.evaluate("history.state.match")]
    return [seat["name"] for seat in json.loads(record)["table"]["seats"]]


def test_on_a_small_phone_a_newcomer_reaches_each_first_match_in_two_presses(new_context, host):
    page = new_context(viewport={"width": 320, "height": 568}, locale="de").new_page()
    page.goto(host.url)
    page.wait_for_selector("[data-player]")
    expect(page.locator(CONTROLS)).to_have_count(4)
    assert page.evaluate("document.documentElement.scrollHeight") == 568
    for name, query in (
        ("focus", "tutorial=1"),
        ("spiderwick", "seats=human,computer&length=short&level=easy"),
    ):
        press(page, f"[data-box={name}]")
        expect(page.locator("[data-continue]")).to_be_in_viewport(ratio=1)
        press(page, "[data-continue]")
        expect_match(page, host, f"game={name}&{query}")
        page.evaluate("history.go(-2)")

    open_game(page, "spiderwick")
    press(page, "[data-setup]")
    for picture in ("Ganzes Spiel", "Kobolde", "Profi"):
        page.get_by_role("radio", name=picture).check()
    press(page, ".dialog-foot button")
    expect_match(page, host, "game=spiderwick&seats=computer,human&level=hard")


def test_each_player_has_one_seat_and_their_own_matches(page, host):
    page.goto(f"{host.url}?game=focus")
    give_name(page, "Zoe")
    press(page, "[data-with=computer]")
    take_a_card(page)
    page.go_back()
    expect(page.locator("[data-latest]")).to_be_visible()
    add_player(page, "Léo")
    expect(page.locator("[data-latest]")).to_have_count(0)
    for selector in ("[data-casebook]", "[data-case=farm]", "dialog .play-with .primary"):
        press(page, selector)
    page.wait_for_selector("html[data-moves]")
    assert len(saved_records(page)) == 2

    page.go_back()
    press(page, "[data-with=human]")
    expect(page.locator(".players button")).to_have_text(["Zoe", "Someone new"])
    page.locator(".players button").first.press("Enter")
    expect_match(page, host, "game=focus&seats=human,human&mode=junior&deal=composed")
    assert seated_names(page) == ["Léo", "Zoe"]
    take_a_card(page)

    page.go_back()
    choose_player(page, "Zoe")
    give_name(page, "Zoé")
    press(page, "[data-latest]")
    expect(page.locator("#screen")).to_contain_text("Zoé")
    assert seated_names(page) == ["Léo", "Zoé"]


@pytest.mark.slow
def test_players_are_merged_and_removed(page, host):
    page.goto(f"{host.url}?game=focus")
    give_name(page, "Mia")
    add_player(page, "Mai")
    press(page, "[data-with=computer]")
    take_a_card(page)
    page.go_back()
    open_player_tools(page)
    for name in ("Merge with", "Mia", "Merge"):
        page.locator("dialog").last.get_by_role("button", name=name).press("Enter")
    expect(page.locator(".players button")).to_have_text(["Mia", "Someone new"])
    expect(page.locator("[data-latest]")).to_be_attached()
    for _ in range(2):
        page.locator("dialog").last.get_by_role("button", name="Remove").press("Enter")
    expect(page.locator("[data-notice=undo]")).to_contain_text("Mia has been removed")
    assert saved_records(page) == {}
    page.get_by_role("button", name="Undo").press("Enter")
    expect(page.locator("[data-player]")).to_contain_text("Mia")
    assert saved_records(page)


@pytest.mark.slow
def test_a_pasted_first_link_welcomes_the_partner(page, host):
    session = new_session({"game": "focus", "seats": "away,human", "seed": "1"})
    page.goto(host.url)
    give_name(page, "Léo")
    open_import(page)
    page.fill("dialog textarea", f"{host.url}#{links.pack(records.write(session))}")
    page.locator("dialog .primary").press("Enter")
    expect(page.locator("[data-welcome]")).to_be_visible()
    press(page, "[data-continue]")
    page.wait_for_function("() => JSON.stringify({ ...localStorage }).includes('Léo')")
    assert seated_names(page) == ["", "Léo"]


DONE_AND_NEXT_QUESTION = """async () => {
  document.querySelector("dialog [data-continue]").click();
  for (let count = 0; count < 50; count++) await null;
  return [...document.querySelectorAll("dialog[open] h2")].map((title) => title.textContent);
}"""


def test_an_answered_question_is_gone_before_another_press_can_come(page, host):
    page.goto(f"{host.url}?game=spiderwick&players=3")
    page.click("[data-with=human]")
    first = page.locator("dialog h2").text_content()
    press(page, "[data-new-player]")
    (question,) = page.evaluate(DONE_AND_NEXT_QUESTION)
    assert question != first
