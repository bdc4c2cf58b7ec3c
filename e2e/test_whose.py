"""Nothing goes to the wrong child, and nothing is lost unsaid. `test_family.py` wanders further."""

import json
import re

import pytest
from playwright.sync_api import expect

from e2e.family.tab import Tab
from e2e.home import add_player, choose_player, open_door, open_player_tools
from e2e.player import Player, latest, near_the_end, saved_records, sit, sit_at
from e2e.stored import restore
from e2e.test_endings import SHEET
from game import links, load
from game.session import records
from game.session.address import new_session

pytestmark = pytest.mark.slow

DAY = "game=focus&mode=sherlock&deal=composed&day=2026-12-25&edition=3&seats=human,"
SILENT_DATABASE = """IDBFactory.prototype.open = () =>
  Object.create(IDBOpenDBRequest.prototype, { addEventListener: { value() {} } })"""


def open_saved(page, host, row):
    page.goto(f"{host.url}?pace=instant")
    open_door(page)
    page.locator("[data-resume]").nth(row).press("Enter")


def take_a_card(page):
    page.locator("[data-move]").first.press("Enter")
    page.locator("[data-continue]").press("Enter")
    page.wait_for_selector("[data-pending]")


def moves_saved(page):
    return [len(json.loads(record)["moves"]) for record in saved_records(page).values()]


def test_the_storage_of_release_3_opens_whole(page, host):
    page.clock.set_system_time("2026-12-31T16:00")
    stored = restore(page, host, "release-3")
    page.goto(f"{host.url}?game=focus")
    expect(page.locator("[data-decks]")).to_contain_text("Winter")
    kept = {}
    for name in ("Fox", "Zoé", "Frog"):
        page.press("[data-player]", "Enter")
        page.locator(".players").get_by_role("button", name=name).press("Enter")
        expect(page.locator("dialog")).to_have_count(0)
        open_player_tools(page)
        with page.expect_download() as saving:
            page.get_by_role("button", name="Save my file").press("Enter")
        page.keyboard.press("Escape")
        expect(page.locator("dialog")).to_have_count(0)
        file = json.loads(saving.value.path().read_bytes())
        focus = file["progress"]["focus"]
        days = {day: first["scores"] for day, first in focus["days"].items()}
        kept[name] = focus["stars"], days, sorted(focus["album"]), len(file["matches"])
        assert saving.value.suggested_filename == f"ludotheque-{name}.json"
    assert kept == {
        "Fox": ({"egg": 3}, {}, ["egg"], 2),
        "Zoé": ({"farm": 3, "bone": 3}, {"2026-12-30": [16, 8, 16]}, ["bone", "farm"], 7),
        "Frog": ({"snowman": 3}, {"2026-12-31": [0, 0]}, ["snowman"], 3),
    }
    # Frog's day was begun in edition 1, and goes on there.
    page.press("[data-day]", "Enter")
    page.press("[data-continue]", "Enter")
    moves = len(load(stored["e92e3b7e42e7"]).moves)
    expect(page.locator("html")).to_have_attribute("data-moves", str(moves))
    assert saved_records(page) == stored


def test_the_casebook_lights_the_stars_that_were_won(page, host):
    player = sit(page, host, "game=focus&seats=human,computer&seed=3&casebook=egg")
    player.settle()
    secrets = [f"point {player.match.view(seat)['secrets'][0]}" for seat in player.match.seats]
    player.play(next(move for move in player.match.legal("holmes") if move not in secrets))
    player.play_to_the_end()
    assert [star["won"] for star in player.match.view("holmes")["stars"]] == [True, False, True]
    page.goto(f"{host.url}?game=focus")
    page.press("[data-casebook]", "Enter")
    stars = page.locator("[data-case=egg] .star")
    expect(stars).to_have_count(3)
    assert stars.evaluate_all("all => all.map((s) => 'won' in s.dataset)") == [True, False, True]


def test_each_of_two_players_is_told_whether_the_day_counts_for_them(page, host):
    page.add_init_script(SHEET)
    sit_at(page, host, DAY + "computer", near_the_end(DAY + "computer")).play_to_the_end()
    page.goto(f"{host.url}?{DAY.removesuffix('&seats=human,')}&pace=instant")
    page.press("[data-with=human]", "Enter")
    page.press("[data-new-player]", "Enter")
    page.press("[data-name]", "Enter")
    page.wait_for_selector("html[data-state=ready][data-moves]")
    session = records.read(saved_records(page)[page.evaluate("history.state.match")])
    player = Player(page, "", level="easy", session=session)
    player.settle()
    told = "Fox has played this day before, and is only practising. For Panda, this try counts."
    expect(page.locator("#screen")).to_contain_text(told)
    expect(page.locator("h1 .face")).to_have_attribute("src", re.compile("fox"))
    player.jump(lambda _: False)
    page.get_by_role("button", name="Share").press("Enter")
    page.wait_for_function("() => window.shared")
    assert f"{player.match.outcome.score} point" in page.evaluate("shared")


def test_moves_made_in_two_matches_before_python_is_up_are_both_played(page, host):
    host.rules.running.clear()
    for more in ("", "&deal=composed"):
        page.goto(f"{host.url}?game=focus&seats=human,computer{more}&pace=instant")
        take_a_card(page)
    host.rules.running.set()
    for _ in range(2):
        open_saved(page, host, 1)
        expect(page.locator("html")).to_have_attribute("data-moves", "2")


def test_two_tabs_that_play_one_waiting_move_have_one_match(page, host, context):
    host.rules.running.clear()
    page.goto(f"{host.url}?game=focus&seats=human,computer&pace=instant")
    take_a_card(page)
    tabs = [page, context.new_page(), context.new_page()]
    for tab in tabs[1:]:
        open_saved(tab, host, 0)
        tab.wait_for_selector("[data-move]")
    host.rules.running.set()
    for tab in tabs:
        expect(tab.locator("html")).to_have_attribute("data-moves", "2")
        expect(tab.locator("body")).not_to_contain_text("Another tab played first")
    assert moves_saved(page) == [2]


def test_a_move_on_its_way_outlasts_another_tabs_copy_of_the_match_before_it(page, host, context):
    page.goto(f"{host.url}?game=focus&seats=human,computer&seed=1&pace=instant")
    page.wait_for_selector("[data-state=ready] [data-move]")
    other = context.new_page()
    other.goto(f"{host.url}en/privacy.html")
    host.rules.running.clear()
    take_a_card(page)
    (key,) = saved_records(page)
    other.evaluate("key => { localStorage[key] += ' '; }", f"ludotheque:{host.folder}:match:{key}")
    page.wait_for_selector("[data-notice=other-tab]", state="attached")
    host.rules.running.set()
    expect(page.locator("html")).to_have_attribute("data-moves", "2")
    assert moves_saved(page) == [2]


def test_a_database_that_never_answers_holds_nothing_up(page, host):
    page.add_init_script(SILENT_DATABASE)
    query = latest("game=focus&seats=human,computer&seed=1")
    page.goto(f"{host.url}?{query}&pace=instant")
    Player(page, query).play()
    expect(page.locator("[data-notice=not-kept]")).to_be_attached()
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-moves", "2")


def test_a_whole_match_is_played_by_a_new_player_in_the_catalogues_own_line(context, host):
    tab = Tab(context, host, "frame")
    add_player(tab.window, "Zoé")
    query = latest("game=focus&seats=human,computer&seed=3&casebook=egg")
    tab.go(query)
    Player(tab.window, query).play_to_the_end()
    tab.go()
    expect(tab.window.locator("[data-player]")).to_contain_text("Zoé")
    expect(tab.window.locator("[data-casebook]")).to_contain_text("3 stars")


def test_a_partner_by_message_who_gives_another_name_is_asked_who_they_are(page, host):
    page.goto(host.url)
    add_player(page, "Léo")
    session = new_session({"game": "focus", "seats": "away,human", "seed": "1"})
    page.goto(f"{host.url}?lang=en#{links.pack(records.write(session))}")
    page.fill("[data-name]", "Mia")
    page.press("[data-name]", "Enter")
    expect(page.locator("dialog h2")).to_have_text("Is this Fox or Léo, or someone new?")
    page.press("[data-new-player]", "Enter")
    page.wait_for_selector("[data-screen=table]")
    page.goto(f"{host.url}?game=focus")
    expect(page.locator("[data-latest]")).to_be_visible()
    choose_player(page, "Léo")
    expect(page.locator("[data-latest]")).to_have_count(0)
