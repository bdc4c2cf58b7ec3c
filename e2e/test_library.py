"""What a librarian sets up: frames, links and the settings file, and the pages about them."""

import json
import re

import pytest
from playwright.sync_api import expect

from e2e.home import open_door, open_import
from e2e.player import Player, saved_records, sit
from game import links

MATCH = "game=focus&seats=human,computer&seed=1"
STRICT = "default-src 'none'; frame-src {origin}"


def catalogue(host, line):
    """A record on another site, with a strict policy, a search box, and the game far below."""
    policy = STRICT.format(origin=host.origin)
    host.files["/record.html"] = f"""<!doctype html><title>Record</title>
      <meta http-equiv="Content-Security-Policy" content="{policy}">
      <body marginwidth="0"><input autofocus>{"<br>" * 12}{line}{"<br>" * 80}"""
    return f"{host.cross_site_origin}/record.html"


@pytest.mark.slow
def test_the_librarians_line_plays_in_a_strict_record_without_storage(
    restart_browser, host, tmp_path
):
    profile = tmp_path / "profile/Default"
    profile.mkdir(parents=True)
    (profile / "Preferences").write_text('{"profile": {"cookie_controls_mode": 1}}')
    context = restart_browser(is_whole=True, viewport={"width": 320, "height": 700})
    page = context.new_page()
    host.shorten_listing()
    page.goto(f"{host.url}en/librarians.html")
    page.get_by_text("Language, rules and players").click()
    page.get_by_label("The computer", exact=True).check()
    line = page.get_by_label("Line to paste").input_value()
    assert "\n" not in line
    assert 'title="Play online: Focus"' in line
    assert 'allow="web-share; clipboard-write' in line
    page.goto("about:blank")

    host.requests.clear()
    page.goto(catalogue(host, line.replace("lang=en", "lang=en&amp;seed=1&amp;pace=instant")))
    frame = page.locator("iframe").element_handle().content_frame()
    expect(frame.locator("html")).to_have_attribute("data-state", "idle")
    expect(page.get_by_role("link", name="Play online: Focus")).to_be_visible()
    expect(page.locator("input")).to_be_focused()
    assert page.evaluate("scrollY") == 0
    assert not [name for name in host.requests if name.endswith((".wasm", ".bin"))]

    player = Player(frame, MATCH)
    player.play()
    expect(frame.locator("[data-notice=not-kept]")).to_contain_text("could not keep")
    player.settle()
    frame.get_by_role("button", name="Menu").click()
    expect(frame.get_by_label("Sounds")).not_to_be_checked()
    with context.expect_page() as opened:
        frame.get_by_role("link", name="Open in its own tab").click()
    expect(opened.value.locator("html")).to_have_attribute("data-moves", "2")
    opened.value.close()
    frame.get_by_role("dialog").press("Escape")
    frame.get_by_role("button", name="Menu").click()
    frame.get_by_role("button", name="Finish later").click()
    open_door(frame)
    expect(frame.locator(".saved")).to_contain_text("it will be lost when you leave this page")
    with context.expect_page():
        frame.get_by_role("link", name="Privacy").click()
    frame.locator("[data-resume]").click()
    player.play_to_the_end()


@pytest.mark.slow
def test_a_frame_takes_neither_focus_nor_scroll_while_the_computer_plays(page, host):
    query = "game=focus&seats=computer,computer&mode=junior&seed=2"
    page.goto(catalogue(host, f'<iframe src="{host.url}?{query}&pace=fast" height="600"></iframe>'))
    frame = page.frame_locator("iframe")
    frame.locator("[data-continue]").click()
    page.locator("input").click()
    page.evaluate("scrollTo(0, 0)")
    expect(frame.locator("html")).to_have_attribute("data-outcome", re.compile("."))
    expect(page.locator("input")).to_be_focused()
    assert page.evaluate("scrollY") == 0


@pytest.mark.parametrize("sandbox", ["", "allow-scripts"])
def test_too_strict_a_sandbox_is_named(page, host, watch, sandbox):
    watch.allow("sandbox", "CORS", "ERR_FAILED", "Content Security Policy")
    page.goto(catalogue(host, f'<iframe src="{host.url}" sandbox="{sandbox}"></iframe>'))
    told = page.frame_locator("iframe").locator("p:visible", has_text="must have allow-scripts")
    expect(told).to_have_count(1)


def test_late_settings_as_people_type_them_are_applied(page, host):
    typed = """{“Name”: “Médiathèque <i>du Lac</i>”, “link”: “www.library.example”,
      “contact”: “acces@library.example”, “language”: “Deutsch”, “games”: “Spiderwick”,
      “iceServers”: “stun:relay.example:3478”,}"""
    host.files["settings.json"] = typed.encode("utf-16")
    host.stalled = {"settings.json"}
    page.goto(host.url)
    expect(page.locator("html")).to_have_attribute("data-state", "ready")
    host.release()
    link = page.get_by_role("link", name="Médiathèque <i>du Lac</i>")
    expect(link).to_have_attribute("href", "https://www.library.example")
    expect(page.locator("[data-box]:visible")).to_contain_text(["Die Spiderwick-Chroniken"])
    open_door(page)
    page.get_by_role("link", name="Barrierefreiheit").click()
    expect(page.locator("#contact a")).to_have_attribute("href", "mailto:acces@library.example")
    page.goto(f"{host.url}en/privacy.html")
    expect(page.get_by_role("main")).to_contain_text("these servers: relay.example")


def test_a_link_from_a_blog_for_three_seats_three(page, host):
    page.goto(f"{host.url}?game=spiderwick&#038;players=3&#038;lang=english.")
    page.click("[data-with=human]")
    for _ in range(2):
        page.press("[data-new-player]", "Enter")
        page.press("dialog [data-name]", "Enter")
    expect(page.locator("html")).to_have_attribute("data-moves", re.compile("."))
    (record,) = saved_records(page).values()
    assert [seat["kind"] for seat in json.loads(record)["table"]["seats"]] == ["human"] * 3


def test_a_pasted_link_replaces_a_damaged_copy_and_an_old_encoding_is_named(page, host):
    sit(page, host, MATCH).play()
    ((key, record),) = saved_records(page).items()
    record = record.replace('"name":""', '"name":"Zoé"', 1)
    page.goto(host.url)
    page.evaluate("key => localStorage[key] = '{'", f"ludotheque:{host.folder}:match:{key}")
    open_import(page)
    page.locator("dialog textarea").fill(f"[25/12/2026 10:02] Zoé: {host.url}#{links.pack(record)}")
    page.locator("dialog .primary").click()
    page.wait_for_selector("html[data-moves] [data-move]")
    assert "{" in saved_records(page).values()
    assert json.loads(saved_records(page)[key])["table"]["seats"][0]["name"] == "Zoé"

    page.evaluate("localStorage.clear()")
    page.goto(host.url)
    open_import(page)
    file = {"name": "save.json", "mimeType": "text/plain", "buffer": record.encode("cp1252")}
    page.locator("dialog input[type=file]").set_input_files(file)
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("save it as UTF-8")


@pytest.mark.offline
@pytest.mark.slow
def test_erase_everything_leaves_only_what_is_not_ours(page, host):
    sit(page, host, MATCH).play()
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    assert saved_records(page)
    page.goto(f"{host.url}en/privacy.html")
    page.evaluate("localStorage.catalogue = 'mine'")
    page.get_by_role("button", name="Erase everything").click()
    page.get_by_role("dialog").get_by_role("button", name="Erase everything").click()
    expect(page.get_by_role("status")).to_have_text("Everything is erased.")
    left = page.evaluate("""async () => [Object.keys(localStorage), await caches.keys(),
      await indexedDB.databases(), await navigator.serviceWorker.getRegistrations()]""")
    assert left == [["catalogue"], [], [], []]


def test_the_credits_name_the_makers_and_carry_the_licences(page, host):
    page.goto(f"{host.url}en/credits.html")
    text = page.get_by_role("main").text_content()
    inside = ["expat", "libffi", "mpdecimal", "HACL", "zstd", "zlib", "bzip2", "hiwire"]
    names = ["Antonin Boccara", "University Games", "unofficial", "lit-html", "2007 Igino Marini"]
    assert [
        name for name in [*names, *(f"{n}, in Pyodide" for n in inside)] if name not in text
    ] == []
