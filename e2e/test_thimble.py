"""A game that is one folder of Python, texts and pictures gets all that the site does."""

import pytest
from playwright.sync_api import expect

from e2e.live import LivePlayer, pair
from e2e.player import saved_records
from game import registry
from tests.added_game import write_game
from tools.environment import ROOT, WEB, exclusive
from tools.site.build import build

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def site(shared_folder):
    with exclusive("test-thimble"):
        if not (shared_folder / "thimble").exists():
            least = write_game(shared_folder / "anywhere")
            (least / "pictures").mkdir()
            (least / "pictures/cover.svg").write_text(
                '<svg xmlns="http://www.w3.org/2000/svg" width="480" height="260"/>'
            )
            build(shared_folder / "thimble", added=[ROOT / "tests/thimble", least])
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


@pytest.mark.pyodide
def test_a_game_with_the_least_is_on_the_first_screen_and_in_the_offline_copy(
    new_context, host, site
):
    assert "cups" not in (WEB / "generated/game-names.js").read_text()
    (cover,) = site.glob("assets/three-cups-*/cover.svg")
    assert cover.parent.name in (site / "service-worker.js").read_text()

    page = new_context(locale="fr-FR").new_page()
    page.goto(host.url)
    expect(page.locator("html")).to_have_attribute("data-state", "ready")
    box = page.locator("[data-box=three-cups]")
    expect(box.locator("h2")).to_have_text("Trois gobelets")
    expect(box.locator(".cover")).to_have_js_property("naturalWidth", 480)
    box.locator(".cover").click()
    expect(page.locator("[data-game-page]")).to_contain_text("Find the thimble.")
    page.click("[data-setup]")
    expect(page.get_by_role("dialog")).to_contain_text("Seeker")
