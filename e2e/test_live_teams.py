"""A team votes on its own devices, and the projector counts."""

import pytest
from playwright.sync_api import expect

from e2e.test_access import AXE, FAULTS
from e2e.test_live_relay import broker, join  # noqa: F401


def vote(guest, move):
    guest.click(f'[data-move="{move}"]')
    guest.click("[data-continue]")
    expect(guest.locator(f'[data-move="{move}"] .votes')).to_have_attribute("data-own", "yes")


@pytest.mark.slow
@pytest.mark.usefixtures("broker")
def test_a_team_sees_its_votes_and_the_host_ends_the_vote(new_device):
    wall = new_device(
        "game=focus&seats=remote,remote&seed=3", viewport={"width": 1280, "height": 720}
    )
    ada, bob, cyd = guests = [new_device() for _ in range(3)]
    for guest, name in zip(guests, ("Ada", "Bob", "Cyd"), strict=True):
        join(wall, guest, name)
    wall.keyboard.press("Escape")
    expect(wall.locator("[data-close-vote]")).to_be_disabled()
    first, second = (
        each.get_attribute("data-move") for each in ada.locator(".spot[data-move]").all()[:2]
    )
    vote(ada, first)
    vote(ada, second)
    expect(cyd.locator(f'[data-move="{second}"] .votes')).to_have_attribute("data-count", "1")
    expect(cyd.locator(".votes")).to_have_count(1)
    for page in (wall, bob):
        expect(page.locator("[data-turnout=holmes]")).to_have_text("1/2")
        expect(page.locator(".votes")).to_have_count(0)
    for page in (wall, ada):
        page.evaluate(AXE)
        assert page.evaluate(FAULTS) == []
    wall.click("[data-close-vote]")
    for page in (wall, *guests):
        expect(page.locator("html")).to_have_attribute("data-moves", "1")
    expect(cyd.locator(f'[data-move="{second}"]')).to_have_count(0)
