"""A kiosk holds for the whole visit, and keeps nothing for the next player."""

import json

from playwright.sync_api import expect

from e2e.home import give_name, open_game
from e2e.test_library import catalogue

KIOSK = "?kiosk=1&lang=en&pace=instant"


def play_as_zoe(window):
    give_name(window, "Zoé")
    open_game(window, "focus")
    window.click("[data-with=computer]")
    expect(window.locator("#screen")).to_contain_text("Zoé")


def stored(page, storage):
    return page.evaluate(f"JSON.stringify({{...{storage}}})")


def expect_cleared(window):
    expect(window.get_by_role("button", name="Next player")).to_be_visible()
    expect(window.locator("[data-player]")).to_have_text("")
    assert "Zoé" not in stored(window, "sessionStorage") + stored(window, "localStorage")


def test_a_kiosk_warns_then_keeps_nothing_for_the_next_player(page, host):
    page.clock.install()
    page.goto(host.url + KIOSK)
    play_as_zoe(page)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Italiano").click()
    expect(page.locator("html")).to_have_attribute("lang", "it")
    page.reload()
    expect(page.locator("#screen")).to_contain_text("Zoé")

    page.clock.fast_forward(181_000)
    page.get_by_role("button", name="Sto ancora giocando").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.clock.fast_forward(181_000)
    expect(page.get_by_role("alert")).to_contain_text("30 secondi")
    page.clock.fast_forward(31_000)
    expect(page.locator("[data-box=focus]")).to_be_visible()
    assert page.evaluate("[localStorage.length, history.state]") == [0, None]
    expect_cleared(page)


def test_it_holds_on_every_page_and_goes_back_to_its_start_from_one(page, host):
    page.clock.install()
    page.goto(f"{host.url}{KIOSK}&idle=60")
    expect(page.locator("#occasion")).to_have_text("Shared computer")
    open_game(page, "focus")
    page.get_by_role("link", name="Rules").first.click()
    page.get_by_role("link", name="All games").first.click()
    play_as_zoe(page)
    assert stored(page, "localStorage") == "{}"
    manifest = page.request.get(page.evaluate("document.querySelector('[rel=manifest]').href"))
    assert "kiosk=1" in json.loads(manifest.text())["start_url"]

    page.goto(f"{host.url}de/privacy.html")
    page.clock.fast_forward(61_000)
    expect(page.get_by_role("alert")).to_contain_text("30 Sekunden")
    page.clock.fast_forward(31_000)
    expect(page).to_have_url(f"{host.url}{KIOSK}&idle=60")
    expect_cleared(page)

    page.goto(f"{host.url}?kiosk=0")
    page.goto(host.url)
    expect(page.locator("html")).to_have_attribute("data-state", "ready")
    expect(page.get_by_role("button", name="Next player")).to_have_count(0)


def test_erase_everything_then_back_shows_nothing(page, host):
    page.goto(host.url + KIOSK)
    play_as_zoe(page)
    page.goto(f"{host.url}en/privacy.html")
    page.get_by_role("button", name="Erase everything").click()
    page.get_by_role("dialog").get_by_role("button", name="Erase everything").click()
    expect(page.get_by_role("status")).to_have_text("Everything is erased.")
    page.go_back()
    expect_cleared(page)


def test_a_frame_is_clear_after_an_absence_and_its_own_tab_is_a_kiosk(page, host):
    page.clock.install()
    page.set_viewport_size({"width": 900, "height": 900})
    catalogue(host, f'<iframe src="{host.url}{KIOSK}" width="800" height="600"></iframe>')
    record = f"{host.origin}/record.html"

    def open_record():
        page.goto(record)
        frame = page.locator("iframe").element_handle().content_frame()
        frame.locator("[data-continue]").click()
        return frame

    frame = open_record()
    play_as_zoe(frame)
    frame.get_by_role("button", name="Menu").click()
    with page.context.expect_page() as opened:
        frame.get_by_role("link", name="Open in its own tab").click()
    tab = opened.value
    expect(tab.locator("#screen")).to_contain_text("Zoé")
    assert stored(tab, "localStorage") == "{}"
    tab.close()

    page.goto("about:blank")
    expect(open_record().locator("[data-player]")).to_contain_text("Zoé")
    page.goto("about:blank")
    page.clock.fast_forward(181_000)
    expect_cleared(open_record())


def test_next_player_clears_the_tabs_that_the_last_one_opened(page, host):
    page.goto(host.url + KIOSK)
    open_game(page, "focus")
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Rules").first.click(modifiers=["ControlOrMeta"])
    opened.value.get_by_role("link", name="All games").first.click()
    play_as_zoe(opened.value)
    page.get_by_role("button", name="Next player").click()
    expect_cleared(opened.value)
