"""A first board is shown, and can be pressed, before Python is up."""

import json

import pytest
from playwright.sync_api import expect

from e2e.player import saved_records
from tools.site.openings import COUNT, deal

LINK = "game=focus&seats=human,computer&deal=composed&notice=123"
USE_UP = """(seeds) => {
  const key = Object.keys(localStorage).find((key) => key.endsWith("openings-used"));
  const used = Object.fromEntries(seeds.map((seed) => [seed, 1]));
  localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), ...used });
}"""


def take_a_card(page):
    page.locator("[data-move]").first.press("Enter")
    page.locator("[data-continue]").press("Enter")


@pytest.mark.slow
@pytest.mark.parametrize("is_reloaded", [False, True])
def test_a_press_before_python_shows_that_it_waits_and_is_not_lost(page, host, is_reloaded):
    host.rules.running.clear()
    page.goto(f"{host.url}?{LINK}&pace=instant")
    move = page.locator("[data-move]").first.get_attribute("data-move")
    take_a_card(page)
    expect(page.locator("#loading")).to_contain_text("Getting the games ready", use_inner_text=True)
    if is_reloaded:
        page.reload()
        expect(page.locator("[data-move]").first).to_be_visible()
    host.rules.running.set()
    expect(page.locator("html")).to_have_attribute("data-moves", "2")
    (record,) = saved_records(page).values()
    assert json.loads(record)["moves"][0] == ["holmes", move]


@pytest.mark.slow
def test_no_opening_is_used_twice_and_then_python_deals(page, host):
    page.goto(f"{host.url}?{LINK}")
    expect(page.locator("html")).to_have_attribute("data-state", "ready")
    way = {"game": "focus", "seats": "human,computer", "deal": "composed"}
    seeds = [deal(way, number)["seed"] for number in range(COUNT)]
    page.goto(f"{host.url}en/credits.html")
    (first,) = (json.loads(record)["seed"] for record in saved_records(page).values())
    seeds.remove(first)
    page.evaluate(USE_UP, seeds[1:])
    for visit in ("a", "b"):
        page.goto(f"{host.url}?{LINK}{visit}")
        expect(page.locator("html")).to_have_attribute("data-state", "ready")
    dealt = {json.loads(record)["seed"] for record in saved_records(page).values()}
    assert len(dealt) == 3
    assert dealt & set(seeds) == {seeds[0]}
