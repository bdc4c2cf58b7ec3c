"""Whole matches and a deck in Firefox and in WebKit, at a phone's size."""

import base64

import pytest
from selenium.webdriver.support.expected_conditions import url_contains
from selenium.webdriver.support.wait import WebDriverWait

from e2e.drivers import ask_probe, fit_phone, reload, shown
from e2e.pictures import DRAW
from e2e.player import SeleniumPlayer, quickest
from game.session import records

pytestmark = pytest.mark.pyodide
RECORDS = (
    "return Object.entries(localStorage).flatMap(([k, text]) => /:match:/.test(k) ? text : [])"
)
WRITE = "probe.database.write(Array(30).fill({ size: 'large', key: 'a', change: (n) => `${n}.` }))"
READ = "probe.database.read('large', Array(30).fill('a'))"


def join(driver):
    """A player for the one match that the device holds, whatever its seed."""
    shown(driver, "html[data-moves] :is([data-move], [data-continue])")
    (record,) = driver.execute_script(RECORDS)
    return SeleniumPlayer(driver, "", session=records.read(record))


@pytest.mark.parametrize(
    ("game", "more"),
    [("focus", "&mode=sherlock"), ("spiderwick", "&length=short")],
    ids=["focus", "spiderwick"],
)
def test_a_first_visit_and_then_a_whole_match_with_the_host_gone(driver, host, game, more):
    fit_phone(driver)
    driver.get(host.url)
    shown(driver, f"[data-box={game}]").click()
    shown(driver, f"[data-game-page={game}]")
    link = f"game={game}&seats=human,computer"
    driver.get(f"{host.url}?{link}&pace=instant")
    join(driver).play()
    assert any("openings-" in name for name in host.requests)
    shown(driver, "html[data-offline=ready]")
    host.stop()

    query = quickest(link + more)
    driver.get(f"{host.url}?{query}&pace=instant")
    player = SeleniumPlayer(driver, query)
    player.play()
    player.settle()
    assert shown(driver, "canvas[data-drawn]").size["width"] > 0
    reload(driver)
    player.play_to_the_end()
    assert driver.execute_script("return document.documentElement.scrollWidth <= innerWidth")


def test_a_deck_is_made_and_played(driver, host, tmp_path):
    fit_phone(driver)
    driver.get(f"{host.url}en/decks.html")
    shown(driver, "#themes button")
    photos = [tmp_path / f"Mine {letter}.jpg" for letter in "abcdefghijklmnopqrst"]
    for number, photo in enumerate(photos):
        drawing = ["image/jpeg", 400, 300, [(f"hsl({number * 18} 80% 50%)", 0, 0, 1, 1)]]
        jpeg = driver.execute_script(f"return ({DRAW})(arguments[0])", drawing)
        photo.write_bytes(base64.b64decode(jpeg))
    driver.find_element("css selector", "[data-pictures]").send_keys("\n".join(map(str, photos)))
    shown(driver, "#status", "20 cards")
    shown(driver, "[data-play]:enabled").click()
    player = join(driver)
    shown(driver, "[data-move][aria-label*=mine i]")
    player.play()
    player.settle()
    driver.refresh()
    player.settle()
    assert "mine" in player.state()["text"].lower()


def test_a_page_that_is_left_while_it_uses_the_store_holds_up_no_other(driver, serve, probe_site):
    driver.get(serve(probe_site).url)
    for visit, use in enumerate([READ, WRITE] * 4):
        assert ask_probe(driver, f"return {WRITE}.then(() => 'kept', String)") == "kept"
        driver.execute_script(f"""
            setTimeout(() => location.assign("?visit={visit}"), 50);
            (async () => {{ while (true) await {use}; }})();""")
        WebDriverWait(driver, 60, 0.1).until(url_contains(f"visit={visit}"))
    assert ask_probe(driver, f"return {WRITE}.then(() => 'kept', String)") == "kept"
