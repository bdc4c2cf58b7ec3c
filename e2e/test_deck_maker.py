"""Making a deck: pictures as people have them, our own cards, the file, the link and the print."""

import base64
import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect
from selenium.webdriver.support.wait import WebDriverWait

from e2e.pictures import CAMERA, DRAW, drawn, file, held_upright, png_header
from game.focus.likeness import OURS

WINTER = Path(__file__).parents[1] / "tests/stored/decks/winter.deck.json"
CORNERS = """async ({ src }) => {
  // From its bytes: WebKit draws nothing for an address that it is still decoding for the screen.
  const bytes = Uint8Array.from(atob(src.split(",")[1]), (letter) => letter.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const pen = document.createElement("canvas").getContext("2d");
  pen.drawImage(image, 0, 0, 10, 10);
  return [[1, 1], [8, 1], [8, 8], [1, 8]].map(([x, y]) => {
    const [red, , blue, alpha] = pen.getImageData(x, y, 1, 1).data;
    return alpha < 50 ? "clear" : red > blue ? "red" : "blue";
  }).join(" ");
}"""

PICTURE_KEYS = """async () => {
  const { name } = (await indexedDB.databases()).find(({ name }) => name.endsWith(":store"));
  const done = (request) => new Promise((to) => (request.onsuccess = () => to(request.result)));
  const database = await done(indexedDB.open(name));
  const keys = await done(database.transaction("large").objectStore("large").getAllKeys());
  database.close();
  return keys.filter((key) => key.startsWith("picture:"));
}"""


def stored_pictures(page):
    return len(page.evaluate(PICTURE_KEYS))


def open_maker(page, host, language="en"):
    page.goto(f"{host.url}{language}/decks.html")
    page.wait_for_selector("[data-play]")


def add_theme(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    page.get_by_role("button", name="Add these").click()


def saved_file(page):
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save as a file").click()
    return saving.value.suggested_filename, json.loads(saving.value.path().read_bytes())


def test_pictures_come_as_people_have_them_and_the_bad_ones_are_named(page, host):
    open_maker(page, host)
    halves = ("red", 0, 0, 0.5, 1), ("blue", 0.5, 0, 0.5, 1)
    whole = drawn(page, "half.jpg", "image/jpeg", (400, 300), *halves)
    on_paper = ("white", 0, 0, 1, 1), ("green", 0.3, 0.3, 0.4, 0.4)
    page.set_input_files(
        "[data-pictures]",
        [
            held_upright(drawn(page, "IMG_2041.JPG", "image/jpeg", (4000, 3000), *halves)),
            file("IMG_7.HEIC", b"\0\0\0\x18ftypheic" + bytes(99)),
            drawn(page, "<b>Léa’s_reindeer.png", "image/png", (90, 90), ("red", 0, 0, 0.5, 0.5)),
            file("notes.jpg", b"not a picture", "image/jpeg"),
            whole | {"buffer": whole["buffer"][:-200]},
            file("poster.png", png_header(30_000, 30_000), "image/png"),
            drawn(page, "scan of a frog", "image/webp", (210, 297), *on_paper) | {"mimeType": ""},
        ],
    )
    expect(page.locator("#progress")).to_contain_text("3 cards. Add 17 more.")
    expect(page.locator("[data-play]")).to_be_disabled()
    expect(page.locator(".problem:visible")).to_contain_text(
        ["is a HEIC photo", "“notes.jpg” is not a picture", "cut short", "than 65 megapixels"]
    )
    photo, cut_out, _ = page.locator(".own-pictures .card-face > img").all()
    assert photo.evaluate(CORNERS) == "red red blue blue"
    assert cut_out.evaluate(CORNERS) == "red clear clear clear"

    add_theme(page, "Christmas")
    page.get_by_label("The deck’s title").fill("Noël 2026")
    page.get_by_label("Name", exact=True).first.fill("my cats")
    page.reload()
    name, deck = saved_file(page)
    assert (name, deck["title"], len(deck["cards"])) == ("noel-2026.deck.json", "Noël 2026", 26)
    assert [(p["name"], p["like"][0]) for p in deck["pictures"]] == [
        ("my cats", 2),
        ("<b>Léa’s reindeer", 73),
        ("scan of a frog", 77),
    ]
    assert deck["pictures"][1]["colours"] == {"red": 100}
    assert deck["pictures"][2]["colours"]["green"] > 90
    for picture in deck["pictures"]:
        content = base64.b64decode(picture["image"].partition(",")[2])
        assert len(content) < 20_000
        assert CAMERA not in content
        assert b"EXIF" not in content.upper()


def dots(page, *colours):
    return [drawn(page, f"{name}.png", "image/png", (9, 9), (name, 0, 0, 1, 1)) for name in colours]


def test_two_tabs_that_change_one_deck_keep_both_changes(page, host):
    open_maker(page, host)
    add_theme(page, "Farm")
    # This tab is not told of the other's changes, as when both come in the same instant.
    page.add_init_script("BroadcastChannel.prototype.addEventListener = () => {}")
    second = page.context.new_page()
    open_maker(second, host)
    page.reload()
    expect(page.locator("#progress")).to_contain_text("24 cards")
    second.set_input_files("[data-pictures]", dots(second, "red", "green", "blue"))
    expect(second.locator("#progress")).to_contain_text("27 cards")
    page.get_by_label("The deck’s title").fill("Both")
    expect(second.get_by_label("The deck’s title")).to_have_value("Both")
    expect(page.locator(".own-pictures li")).to_have_count(3)
    expect(page.locator("#progress")).to_contain_text("Last step: save it")
    assert saved_file(page) == saved_file(second)


def test_a_full_device_says_so_in_view_and_gives_even_an_unfinished_deck(page, new_context, host):
    page.add_init_script("IDBObjectStore.prototype.put = () => { throw new DOMException('full') }")
    open_maker(page, host)
    page.set_input_files("[data-pictures]", dots(page, "red", "green", "blue"))
    expect(page.locator("#progress")).to_contain_text("3 cards")
    notice = page.locator("[data-notice=not-kept]")
    expect(notice).to_be_in_viewport()
    with page.expect_download() as saving:
        notice.get_by_role("button").first.click()
    other = new_context().new_page()
    open_maker(other, host)
    other.set_input_files("[data-deck-file]", saving.value.path())
    expect(other.locator(".own-pictures li")).to_have_count(3)


def test_a_huge_drawing_is_taken_and_a_scrambled_canvas_is_named(page, host):
    open_maker(page, host)
    svg = b'<svg xmlns="http://www.w3.org/2000/svg" width="20000" height="20000">'
    svg += b'<circle cx="10000" cy="10000" r="9000" fill="red"/></svg>'
    page.set_input_files("[data-pictures]", file("ball.svg", svg, "image/svg+xml"))
    expect(page.locator("#progress")).to_contain_text("1 card.")
    photos = dots(page, "red")
    page.evaluate("""() => { CanvasRenderingContext2D.prototype.getImageData =
      (x, y, width, height) => ({ data: new Uint8Array(width * height * 4).fill(170) }) }""")
    page.set_input_files("[data-pictures]", photos)
    expect(page.locator(".problem:visible")).to_contain_text("this browser scrambles pictures")
    expect(page.locator(".own-pictures li")).to_have_count(1)


def test_a_picture_is_turned_cropped_and_likened_by_keyboard(page, host):
    open_maker(page, host)
    halves = ("red", 0, 0, 0.5, 1), ("blue", 0.5, 0, 0.5, 1)
    page.set_input_files("[data-pictures]", drawn(page, "dog.png", "image/png", (99, 99), *halves))
    tile = page.locator(".own-pictures .card-face")
    tile.press("Enter")
    dialog, picture = page.locator("dialog"), tile.locator("> img")
    dialog.get_by_role("button", name="Turn").press("Enter")
    assert picture.evaluate(CORNERS) == "red red blue blue"
    dialog.get_by_role("slider").fill("2")
    for _ in range(10):
        dialog.locator("canvas").press("ArrowUp")
    assert picture.evaluate(CORNERS) == "blue blue blue blue"

    dialog.get_by_label("Find a card").fill("bone")
    dialog.get_by_role("checkbox", name="dog").press("ArrowRight")
    page.keyboard.press("Space")
    dialog.get_by_label("Name").fill("Rex the cat")
    dialog.get_by_role("button", name="Done").click()
    # Once they are chosen, the likes no longer follow the name.
    expect(tile).to_have_accessible_name("Change “Rex the cat”. Like dog bone")


@pytest.mark.slow
def test_a_deck_stops_at_200_cards_and_names_what_was_left_out(page, host):
    open_maker(page, host)
    add_theme(page, "All")
    dot = drawn(page, "", "image/png", (2, 2), ("red", 0, 0, 1, 1))
    page.set_input_files("[data-pictures]", [dot | {"name": f"dot {n}.png"} for n in range(40)])
    expect(page.locator("#progress")).to_contain_text("200 cards. The deck is full.")
    expect(page.locator(".problem:visible")).to_contain_text("8 files were left out, from “dot 32")


@pytest.mark.slow
def test_a_deck_file_is_opened_beside_the_draft_and_prints_with_its_markers(page, host):
    open_maker(page, host)
    add_theme(page, "Farm")
    page.set_input_files("[data-deck-file]", file("cut.deck.json", WINTER.read_bytes()[:900]))
    expect(page.locator(".problem:visible")).to_contain_text("“cut.deck.json” is damaged")
    page.set_input_files("[data-deck-file]", WINTER)
    expect(page.get_by_role("button", name="My deck (24)")).to_be_visible()
    assert saved_file(page)[1] == json.loads(WINTER.read_bytes())

    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 3
    # Six whole cards, or twelve markers, to a sheet.
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A5"))) == 6
    assert page.locator("#sheets img").count() == 20
    assert len(set(page.locator("#sheets .markers > div").all_text_contents())) == 16


@pytest.mark.slow
def test_the_maker_measures_our_own_pictures_as_the_partners_table_did(page, host):
    open_maker(page, host)
    cards = {"apple": 1, "frog": 77, "banana": 33, "grape": 36}
    sources = [page.locator(f"label:has-text('{name}') img").first for name in cards]
    addresses = [image.evaluate("image => image.src") for image in sources]
    files = [file("card.svg", page.request.get(a).body(), "image/svg+xml") for a in addresses]
    page.set_input_files("[data-pictures]", files)
    add_theme(page, "Farm")
    expect(page.locator("#progress")).to_contain_text("28 cards. Each game deals 20")
    for card, picture in zip(cards.values(), saved_file(page)[1]["pictures"], strict=True):
        ours, measured = OURS.colours(card), picture["colours"]
        assert max(measured, key=measured.get) == max(ours, key=ours.get)


def test_other_browsers_turn_a_photo_and_keep_it(driver, host, tmp_path):
    wait = WebDriverWait(driver, 30, poll_frequency=0.1)

    def find(selector):
        return wait.until(lambda _: driver.find_elements("css selector", selector))[0]

    driver.get(f"{host.url}en/decks.html")
    halves = ("red", 0, 0, 0.5, 1), ("blue", 0.5, 0, 0.5, 1)
    jpeg = driver.execute_script(f"return ({DRAW})(arguments[0])", ["image/jpeg", 400, 300, halves])
    photo = tmp_path / "photo.jpg"
    photo.write_bytes(held_upright(file("", base64.b64decode(jpeg)))["buffer"])
    find("[data-pictures]").send_keys(str(photo))
    # The picture shows a moment before it is stored, and is counted only then.
    wait.until(lambda _: "1 card." in find("#progress").text)
    driver.refresh()
    corners = f"return ({CORNERS})(arguments[0])"
    assert driver.execute_script(corners, find(".own-pictures img")) == "red red blue blue"
