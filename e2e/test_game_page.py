"""A game's own page: few ways in, each near at hand."""

import pytest
from playwright.sync_api import expect

from e2e.player import saved_records, sit

OWN_CONTROLS = "#game-page :is(a, button, input):visible"

FIRST_PLAY = "Play Junior, step by step"


def press(page, name):
    page.get_by_role("button", name=name).last.press("Enter")


@pytest.mark.parametrize("name", ["focus", "spiderwick"])
def test_a_page_has_play_and_six_other_controls(page, host, name):
    page.goto(f"{host.url}?game={name}")
    expect(page.locator(OWN_CONTROLS)).to_have_count(7)
    press(page, "More ways to play")
    expect(page.get_by_role("link", name="Rules")).to_be_visible()
    press(page, "Learn")
    page.wait_for_url("**/*tutorial=1")


def test_the_published_rules_are_one_press_away_and_one_book_holds_the_rest(page, host):
    page.goto(f"{host.url}?game=focus")
    for name, mode in (("Sherlock", "&mode=sherlock"), ("Classic", "")):
        press(page, name)
        page.wait_for_selector("[data-move]")
        assert page.url == f"{host.url}?game=focus&seats=human,computer{mode}&deal=composed"
        page.go_back()
    page.press("[data-casebook]", "Enter")
    for part, shown in (("Album", ".album"), ("Past days", ".calendar"), ("Cases", ".cases")):
        press(page, part)
        expect(page.locator(shown).first).to_be_visible()


def test_matches_to_continue_have_a_move_and_can_be_told_apart(page, host):
    for seed, moves in ((1, 1), (2, 1), (3, 1), (4, 0)):
        player = sit(page, host, f"game=focus&seats=human,human&seed={seed}")
        player.settle()
        for _ in range(moves):
            player.play()
        page.clock.set_system_time(page.evaluate("Date.now()") / 1000 + 2)
    page.goto(f"{host.url}?game=focus")
    buttons = page.get_by_role("button", name="Continue")
    expect(buttons).to_have_count(3)
    assert len({text.split("\n")[-1] for text in buttons.locator("small").all_inner_texts()}) == 3
    assert all("1 move" in text for text in buttons.all_inner_texts())


def test_continue_names_the_rules_as_they_were_chosen(page, host):
    for rules in ("mode=sherlock", "secrets=2", "mode=sherlock&secrets=2"):
        sit(page, host, f"game=focus&seats=human,human&seed=1&{rules}").play()
    page.goto(f"{host.url}?game=focus")
    for name in ("Sherlock", "Mycroft", "Master"):
        expect(page.get_by_role("button", name="Continue").filter(has_text=name)).to_have_count(1)


def test_play_opens_the_match_that_was_left_before_its_first_move(page, host):
    page.goto(f"{host.url}?game=focus")
    for _ in range(2):
        expect(page.locator("[data-game-page] [data-continue]")).to_have_text(FIRST_PLAY)
        page.press("[data-continue]", "Enter")
        page.wait_for_selector("[data-move]")
        page.go_back()
    assert len(saved_records(page)) == 1


def test_back_closes_one_dialog_at_a_time_and_then_leaves_the_page(page, host):
    page.goto(host.url)
    page.press("[data-box=focus]", "Enter")
    page.press("[data-casebook]", "Enter")
    page.press("[data-case=farm]", "Enter")
    for left in (1, 0):
        page.evaluate("history.back()")
        expect(page.locator("dialog")).to_have_count(left)
        expect(page.locator("[data-game-page]")).to_be_visible()

    press(page, "More ways to play")
    press(page, "Play")
    page.wait_for_selector("[data-move]")
    page.go_back()
    press(page, "More ways to play")
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    page.evaluate("history.back()")
    expect(page.locator("[data-box=focus]")).to_be_visible()


def test_a_finished_match_leads_to_its_games_page_by_that_name(page, host):
    sit(page, host, "game=focus&seats=human,computer&seed=1").jump(lambda _: False)
    press(page, "Menu")
    expect(page.get_by_role("dialog")).not_to_contain_text("Finish later")
    expect(page.get_by_role("dialog")).to_contain_text("Back to Focus")
    page.keyboard.press("Escape")
    press(page, "Back to Focus")
    expect(page.locator("[data-game-page=focus]")).to_be_visible()
