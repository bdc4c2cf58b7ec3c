"""The maker and the pages of the real boxes pass axe, have large targets and reflow."""

import pytest

from e2e.test_access import AXE, CONDITIONS, FAULTS
from e2e.test_deck_maker import WINTER, open_maker

pytestmark = pytest.mark.slow


def tour(page, host, language):
    open_maker(page, host, language)
    page.set_input_files("[data-deck-file]", WINTER)
    page.wait_for_selector(".own-pictures li")
    # Axe is slow over all 168 cards, which are all drawn alike.
    page.locator(".themes button").nth(1).click()
    yield "maker"
    page.locator(".own-pictures button").first.click()
    page.fill("dialog [type=search]", "ch")
    yield "editor"
    for name in ("spiderwick", "focus"):
        page.goto(f"{host.url}{language}/{name}-box.html")
        page.wait_for_selector(".tool button")
        yield name
    page.locator("#secret-draw .primary").first.click()
    yield "secret"


@pytest.mark.parametrize("language", ["de", "fr"])
def test_every_screen_is_accessible_on_a_small_phone(new_context, host, language):
    page = new_context(**CONDITIONS[language]).new_page()
    if language == "de":  # Its words are the longest.
        sizes = {"fontSizes": {"standard": 32}}
        page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)
    faults = []
    for name in tour(page, host, language):
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE)
        faults += [f"{name}: {fault}" for fault in page.evaluate(FAULTS)]
    assert not faults, "\n".join(faults)
