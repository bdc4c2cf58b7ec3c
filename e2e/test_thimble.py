"""A game that is one folder of Python, texts and pictures gets all that the site does."""

import pytest
from playwright.sync_api import expect

from e2e.live import LivePlayer, pair
from e2e.player import saved_records
from game import registry
from tools.environment import ROOT, exclusive
from tools.site.build import build

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def site(shared_folder):
    with exclusive("test-thimble"):
        if not (shared_folder / "thimble").exists():
            build(shared_folder / "thimble", added=[ROOT / "tests/thimble"])
    return shared_folder / "thimble"


@pytest.mark.offline
def test_it_plays_offline_by_keyboard_behind_the_curtain_and_is_saved(restart_browser, host):
    page = restart_browser(locale="de-DE").new_page()
    page.goto(host.url)
    html = page.locator("html")
    expect(page.locator("[data-box=thimble]")).to_contain_text("Thimble")
    expect(html).to_have_attribute("data-offline", "ready")
    host.stop()

    page.goto(f"{host.url}?game=thimble&pace=instant")
    page.press("[data-with=human]", "Enter")
    page.press("[data-new-player]", "Enter")
    page.press("[data-name]", "Enter")
    expect(html).to_have_attribute("data-curtain", "hider")
    expect(page.locator("[data-continue]")).to_be_focused()
    page.keyboard.press("Enter")
    expect(html).to_have_attribute("data-secret", "hider")
    page.locator('[data-move="hide 1"]').focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(html).to_have_attribute("data-moves", "1")
    expect(page.locator("section.unseen")).to_contain_text("Cup 1, Cup 2 und Cup 3")
    (record,) = saved_records(page).values()
    assert '["hider","hide 2"]' in record

    page.reload()
    page.locator('[data-move="lift 2"]').press("Enter")
    expect(html).to_have_attribute("data-outcome", "found")
    expect(page.locator("#screen h1")).to_contain_text("Found it!")


def test_it_plays_live_and_the_seeker_is_not_sent_the_thimble(new_device, monkeypatch):
    monkeypatch.setitem(registry.MODULES, "thimble", "tests.thimble")
    query = "game=thimble&seats=human,remote&seed=1"
    table, guest = new_device(query), new_device()
    pair(table, guest, "seeker")
    player = LivePlayer({"hider": table, "seeker": guest}, query)
    player.play("hide 3")
    player.settle()
    expect(table.locator("section.unseen")).to_contain_text("Cup 1, Cup 2, and Thimble")
    expect(guest.locator("section.unseen")).to_contain_text("Cup 1, Cup 2, and Cup 3")
    player.play("lift 3")
    for page in (table, guest):
        expect(page.locator("html")).to_have_attribute("data-outcome", "found")
