"""The pages for someone who has borrowed a real box, and the rules pages' contents."""

import re

import pytest
from playwright.sync_api import expect

from game.focus.rules.cases import CASES
from game.focus.rules.focus import round_score

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("name", ["focus", "spiderwick"])
def test_the_rules_list_their_sections_and_lead_to_the_real_box(new_context, host, name):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(f"{host.url}fr/{name}.html")
    links = page.locator(".contents a")
    assert links.all_text_contents() == page.locator("section > h2").all_text_contents()
    links.last.click()
    expect(page.locator("section > h2").last).to_be_in_viewport()
    page.get_by_role("link", name="vraie boîte").click()
    play = page.get_by_role("link", name="Jouer sur écran")
    expect(play).to_have_attribute("href", f"../index.html?game={name}&lang=fr")


def test_each_box_page_prints_on_one_sheet(page, host):
    for name in ("focus", "spiderwick"):
        for language in ("fr", "en", "de", "it"):
            page.goto(f"{host.url}{language}/{name}-box.html")
            sides = re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True))
            assert len(sides) in (1, 2), (name, language)


def test_the_pad_scores_as_the_rules_do_and_survives_a_reload(page, host):
    page.goto(f"{host.url}en/focus-box.html")
    rounds, total = page.locator(".pad-round"), page.locator(".total output")
    for index, (left, right) in enumerate([(15, 2), (15, 1), (9, 0)]):
        rounds.nth(index).get_by_label("Cards left").fill(str(left))
        rounds.nth(index).get_by_role("radio").nth(right).check()
        expect(rounds.nth(index).locator("output")).to_have_text(str(round_score(left, right)))
    printed = [15, 2, 15, 15, 1, 7, 9, 0, 0, 22]
    expect(page.locator("#pad tr + tr td")).to_have_text(list(map(str, printed)))
    page.reload()
    expect(total).to_have_text("22")
    rounds.first.get_by_label("Cards left").fill("21")
    expect(rounds.first).to_contain_text("from 2 to 20")
    expect(total).to_have_text("7")
    page.get_by_role("button", name="Clear the pad").click()
    expect(total).to_have_text("0")
    page.get_by_role("button", name="Undo").click()
    expect(total).to_have_text("7")

    for case, cards in CASES.items():
        listed = [int(n) for n in page.inner_text(f"[data-case={case}]").split(",")]
        # Card 100 is our own addition to a published list of 19.
        assert listed == [card for card in cards if card != 100]


def test_drawn_secrets_differ_and_stay_the_same_until_drawn_again(page, host):
    def look(player):
        page.get_by_role("button", name=f"Player {player}").click()
        places = page.locator("dialog .total").all_inner_texts()
        page.get_by_role("button", name="hide it").click()
        expect(page.locator(".marker")).to_have_count(0)
        return places

    # With the same number at every draw, only drawing without replacement gives four places.
    page.add_init_script("Math.random = () => 0.5")
    page.goto(f"{host.url}en/focus-box.html")
    page.locator("#secret-draw").get_by_role("radio", name="2").check()
    first, second = look(1), look(2)
    assert len({*first, *second}) == 4
    page.reload()
    page.evaluate("Math.random = () => 0")
    page.get_by_role("button", name="Draw new secrets").click()
    assert look(2) != second
    page.get_by_role("button", name="Undo").click()
    assert look(2) == second


def test_the_die_has_six_faces_and_the_list_says_when_all_is_there(page, host):
    page.goto(f"{host.url}en/spiderwick-box.html")
    for face in range(1, 7):
        page.evaluate(f"Math.random = () => {(face - 0.5) / 6}")
        page.get_by_role("button", name="Roll the die").press("Enter")
        expect(page.locator("#die [role=status]")).to_have_text(f"Roll {face}: a {face}")
        assert page.locator(".die circle").count() == face
    page.get_by_role("button", name="Roll the die").dblclick()
    expect(page.locator("#die [role=status]")).to_contain_text("Roll 7:")
    for box in page.get_by_role("checkbox").all():
        expect(page.get_by_text("Everything is there")).to_be_hidden()
        box.check()
    expect(page.get_by_text("Everything is there")).to_be_visible()
    page.get_by_role("button", name="Untick all").click()
    expect(page.get_by_role("checkbox", checked=True)).to_have_count(0)
    page.get_by_role("button", name="Undo").click()
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.get_by_text("Everything is there")).to_be_visible()
