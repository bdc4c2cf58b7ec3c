"""The workshop's page, and a class that plays on the projector by a show of hands."""

import re

from playwright.sync_api import expect

from tools.texts import LANGUAGES

WALL = {"width": 1280, "height": 720}


def test_both_plans_last_45_minutes_and_print_on_one_sheet(page, host):
    for language in LANGUAGES:
        page.goto(f"{host.url}{language}/workshop.html")
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1, language
    plans = [plan.locator("li b").all_inner_texts() for plan in page.locator(".plan").all()]
    assert [sum(int(step.split()[0]) for step in plan) for plan in plans] == [45, 45]


def test_one_press_puts_a_class_s_match_on_the_wall(page, host):
    page.set_viewport_size(WALL)
    page.goto(f"{host.url}de/workshop.html")
    page.locator("[data-way=hands]").get_by_role("link", name="Focus").click()
    places = [row + column for row in "ABCDE" for column in "1234"]
    names = page.locator(".place-name")
    expect(names).to_have_count(20)
    assert [name.get_attribute("data-place") for name in names.all()] == places
    page.reload()
    page.locator(".spot[data-move]:has([data-place=E2])").click()
    expect(page.locator("[data-continue]")).to_be_in_viewport(ratio=1)
    size = page.locator(".prompt").evaluate("(p) => parseFloat(getComputedStyle(p).fontSize)")
    assert size > WALL["height"] / 30


def test_a_game_that_the_library_hides_has_no_button_and_no_plan(page, host):
    host.files["settings.json"] = '{"games": ["focus"]}'
    page.goto(f"{host.url}en/workshop.html")
    expect(page.locator(".way a:visible, .plan h3:visible")).to_have_text(["Focus"] * 3)
