"""Spiderwick, played by pressing buttons."""

import re

import pytest
from playwright.sync_api import expect

import game
from e2e.player import Player, quickest, saved_records, sit, sit_at
from game import links
from game.session import records
from game.spiderwick.editions.third import EDITION
from game.spiderwick.rules.figures import along_trail

ALONE = "game=spiderwick&seats=human,computer"
KINDS = EDITION.kinds
PHONE = {"width": 320, "height": 568}


def asked(seat, phase, moves=1, **facts):
    """For `sit_at`: the seat is asked this, with at least so many moves."""

    def is_reached(match):
        view = match.view(seat)
        is_asked = view["phase"] == phase and len(view["legal"]) >= moves
        return is_asked and all(view[name] == value for name, value in facts.items())

    return is_reached


def reach(page, host, query, until):
    """Sit down at that moment of the first match that has one."""
    for seed in range(60):
        rehearsal = Player(None, f"{query}&seed={seed}")
        rehearsal.skip(until)
        if not rehearsal.match.outcome:
            player = sit_at(page, host, f"{query}&seed={seed}", until)
            player.settle()
            return player
    raise AssertionError("no match has that moment")


def assert_list_is_in_sight(page):
    for button in page.locator(".choices-list button, .hand button").all():
        expect(button).to_be_in_viewport(ratio=1)
        assert button.evaluate("(b) => b.scrollWidth <= b.clientWidth"), button.inner_text()
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")


@pytest.mark.parametrize(
    "query", ["seats=human,human&edition=1", "seats=human,human&length=short&edition=3"]
)
def test_a_whole_match_with_a_reload(page, host, query):
    player = sit(page, host, quickest(f"game=spiderwick&{query}"))
    for _ in range(4):
        player.play()
    player.settle()
    page.reload()
    player.play_to_the_end()
    expect(page.locator(".scene img")).to_be_visible()


def test_a_first_match_opens_with_the_story_and_offers_to_read_it_aloud(page, host):
    page.add_init_script("""
      window.spoken = [];
      window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
      speechSynthesis.getVoices = () => [{ name: "Ann", lang: "en-GB", localService: true }];
      speechSynthesis.speak = ({ text }) => spoken.push(text);""")
    page.set_viewport_size(PHONE)
    player = sit(page, host, f"{ALONE}&length=short&seed=1")
    expect(page.locator(".opening img")).to_have_count(3)
    expect(page.locator("[data-move=roll]")).to_be_visible()
    assert_list_is_in_sight(page)
    page.get_by_role("button", name="Read aloud").click()
    assert "You found a magic guide in the old house" in page.evaluate("spoken.join()")
    player.settle()
    expect(page.locator(".opening, .coach")).to_have_count(0)
    expect(page.locator(".bar h1")).to_contain_text("Take the guide to your uncle!")
    sit(page, host, f"{ALONE}&seed=2").until(lambda state: state["offered"])
    expect(page.locator(".opening")).to_have_count(0)


def test_a_high_roll_lights_every_square_and_lists_a_few_in_words(page, host):
    page.set_viewport_size(PHONE)
    player = reach(page, host, f"{ALONE}&lang=de", asked("jared", "walking", 18))
    assert set(player.state()["offered"]) == set(player.match.legal("jared"))
    assert page.locator(".choices-list button").count() <= 5
    assert_list_is_in_sight(page)
    assert page.locator(".overlay [data-move]").all_inner_texts()[0] == ""
    assert all(page.locator(".marker").evaluate_all("(all) => all.map((b) => b.ariaLabel)"))


def test_tapping_the_child_stays_put(page, host):
    page.set_viewport_size({"width": 390, "height": 720})
    reach(page, host, ALONE, lambda match: "stay" in match.legal("jared"))
    box = page.locator(".explorer").bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(page.locator("#announcer")).to_contain_text("Jared stays put.")


@pytest.mark.slow
def test_on_a_phone_the_strip_shows_everyone_and_the_forest_drags_both_ways(page, host):
    page.set_viewport_size(PHONE)
    query = "game=spiderwick&seats=human,computer,computer,computer&length=short&lang=de"
    player = reach(page, host, query, asked("jared", "walking", 4, guide="goblins"))
    assert_list_is_in_sight(page)
    expect(page.locator(".lane.goblins .guide").first).to_be_in_viewport()
    figures = player.match.view(None)["figures"]
    lefts = {f: page.locator(f"[data-figure={f}]").bounding_box()["x"] for f in figures}
    to_go = {name: along_trail(each["side"], each["square"]) for name, each in figures.items()}
    assert to_go[max(lefts, key=lefts.get)] == min(to_go.values())
    assert (
        page.locator(".ground").evaluate("(e) => getComputedStyle(e).touchAction") == "pinch-zoom"
    )
    player.play()
    player.settle()
    places = []
    for way in (1, -1):
        page.mouse.move(160, 230)
        page.mouse.down()
        page.mouse.move(160 + 100 * way, 230 + 100 * way, steps=2)
        page.mouse.up()
        places.append(page.locator(".explorer").bounding_box())
    assert places[0]["x"] > places[1]["x"]
    assert places[0]["y"] > places[1]["y"]


def test_one_press_plays_a_fight_out_with_each_card_face_up(page, host):
    def is_long_fight(match):
        hands = match.view(None)["hands"]
        return asked("jared", "fighting")(match) and hands["jared"] > hands["goblins"] > 0

    player = reach(page, host, f"{ALONE}&length=short&edition=2", is_long_fight)
    assert set(player.state()["offered"]) == {"fight", "yield"}
    page.locator(".hand button").first.click()
    player.match.play("jared", "fight")
    player.settle()
    expect(page.locator(".duel .played img")).to_have_count(2)
    assert all(page.locator(".duel .played").all_inner_texts())
    page.get_by_role("button", name="Fight to the end!").click()
    while player.match.view(None)["phase"] == "fighting":
        seat = player.match.to_move[0]
        player.match.play(seat, player.match.legal(seat)[0])
    player.settle()
    expect(page.locator("#announcer")).to_contain_text("Jared wins the fight!")


def test_a_child_taps_the_die_and_picks_a_card_by_its_picture(page, host):
    page.set_viewport_size(PHONE)
    player = sit(page, host, f"{ALONE}&length=short&seed=1&edition=3")
    player.settle()
    page.click(".layers .die")
    expect(page.locator("#announcer")).to_contain_text("Jared rolls")
    player = reach(page, host, f"{ALONE}&length=short&edition=3", asked("jared", "fighting", 4))
    assert_list_is_in_sight(page)
    view = player.match.view("jared")
    unseen = page.locator(".not-seen b").all_inner_texts()
    assert sum(map(int, unseen)) == 12 - len(view["gone"]["green"])
    expect(page.locator("[data-play-out]")).to_have_count(0)
    card = page.locator(".duel [data-move='strike 2']")
    assert card.bounding_box()["width"] > 64
    expect(card.locator("img")).to_have_attribute("src", re.compile(view["cards"]["jared"][1]))
    expect(card).to_have_accessible_name(re.compile("circle|triangle|star"))
    card.click()
    expect(page.locator("#announcer")).to_contain_text("Jared attacks")


def test_a_second_press_where_roll_was_goes_forward(new_context, host):
    def may_only_walk_on_or_back(match):
        view = match.view("jared")
        ends = {move.split()[-1] for move in view["legal"]}
        return asked("jared", "walking")(match) and ends == {"leaf1", "leaf3"}

    page = new_context(viewport=PHONE).new_page()
    reach(page, host, f"{ALONE}&length=short&edition=2", may_only_walk_on_or_back)
    page.locator(".choices-list").click()
    expect(page.locator("#announcer")).to_contain_text("Jared takes one step. Still 45 to go.")


def test_choosing_a_goblin_by_keyboard_lands_on_its_way_forward(page, host):
    def has_two_goblins_out(match):
        squares = [f["square"] for f in match.view(None)["figures"].values()]
        return asked("goblins", "walking")(match) and "print0" not in squares

    reach(page, host, "game=spiderwick&seats=computer,computer,human", has_two_goblins_out)
    page.locator(".controls [data-move='go goblin2']").press("Enter")
    first = page.locator(".controls [data-move^='go goblin2 ']").first.get_attribute("data-move")
    expect(page.locator(":focus")).to_have_attribute("data-move", first)
    expect(page.locator(":focus")).to_have_accessible_name(re.compile("Forward"))


def test_a_tap_hurries_an_animation_and_the_card_stays_in_sight(page, host):
    page.emulate_media(reduced_motion="no-preference")
    page.clock.install()
    page.goto(f"{host.url}?{ALONE}&length=short&seed=10&edition=2")
    page.locator("[data-move=roll]").wait_for()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 5)
    page.locator("[data-move=roll]").dispatch_event("click")
    while not page.locator(".drawn").count():
        page.clock.run_for(50)
    told = page.locator(".story").inner_text()
    page.locator(".stage").dispatch_event("pointerdown")
    for _ in range(4):
        page.clock.run_for(20)
    expect(page.locator(".story")).not_to_have_text(told)
    expect(page.locator(".drawn .blue .effect img")).to_be_visible()
    board, cards = (page.locator(part).bounding_box() for part in (".stage", ".drawn"))
    assert cards["y"] >= board["y"] + board["height"]


PAINTED = """() => {
  const canvas = document.querySelector(".stage > canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const share = data.filter((value, index) => index % 4 === 3 && value).length / (data.length / 4);
  return (share * canvas.clientWidth * canvas.clientHeight) / (innerWidth * innerHeight);
}"""


@pytest.mark.slow
@pytest.mark.parametrize("size", [(768, 1024), (1024, 768)])
def test_the_forest_and_the_house_are_drawn_over_four_fifths_of_a_tablet(page, host, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    for length in ("full", "short"):
        player = sit(page, host, f"{ALONE}&seed=10&length={length}&edition=3")
        for _ in range(3):
            player.settle()
            page.wait_for_function(f"({PAINTED})() >= 0.8")
            player.play()


def test_the_switch_asks_for_the_obvious_move_at_once_and_lets_it_go_again(page, host):
    query = f"{ALONE}&length=short&level=easy&edition=3&seed=1"
    player = sit(page, host, f"{query}&ask=all")
    while not (player.session.obvious() and player.actor):
        player.play()
        player.settle()
    page.reload()
    player.settle()
    assert player.session.obvious().move in player.state()["offered"]
    for is_on in (False, True):
        page.get_by_role("button", name="Menu").click()
        page.get_by_label("Ask me before every move").set_checked(is_on)
        page.keyboard.press("Escape")
        player.session.asks_all = is_on
        player.settle()
    while not (player.session.obvious() and player.actor):
        player.play()
        player.settle()
    assert player.session.obvious().move in player.state()["offered"]


def test_on_a_shared_screen_a_child_orders_their_cards_once_and_the_fight_follows(page, host):
    def is_long_fight(match):
        view = match.view("jared")
        if not asked("jared", "fighting", 4)(match) or view["fight"]["played"]["children"]:
            return False
        theirs = {KINDS[card] for card in match.view("goblins")["cards"]["goblins"]}
        return KINDS[view["cards"]["jared"][0]] in theirs

    page.set_viewport_size(PHONE)
    query = "game=spiderwick&seats=human,human&length=short&edition=3"
    player = reach(page, host, query, is_long_fight)
    first, _, third, *_ = player.match.view("jared")["cards"]["jared"]
    page.locator(".hand li").nth(2).get_by_role("button", name="Swap").click()
    expect(page.locator(".hand [data-move]").nth(1)).to_have_attribute("data-move", "strike 3")
    assert_list_is_in_sight(page)
    page.locator("[data-move='strike 1']").click()
    page.locator("[data-move=roll], [data-move=cage]").wait_for()
    (record,) = saved_records(page).values()
    log = game.load(record).view(None)["log"]
    struck = [event["id"] for event in log if event["kind"] == "strike"]
    assert struck[struck.index(first) + 1] == third


def test_tokens_are_hidden_behind_the_curtain_and_then_nowhere_in_the_page(new_context, host):
    pages = []
    for rooms in ("attic kitchen library bedroom", "bedroom library kitchen attic"):
        page = new_context(viewport=PHONE).new_page()
        player = sit(page, host, "game=spiderwick&seats=human,human&seed=1&lang=de")
        expect(page.locator(".curtain")).to_be_visible()
        player.settle()
        expect(page.locator(".controls [data-move^=hide]")).to_have_count(5)
        assert_list_is_in_sight(page)
        player.play(f"hide {rooms}")
        player.settle()
        pages.append(page)
    look = "[document.body.innerText, document.querySelector('canvas').toDataURL()]"
    # A picture may still be loading on one page. A leak would stay.
    for _ in range(20):
        page.wait_for_timeout(300)
        first, second = (each.evaluate(look) for each in pages)
        if first == second:
            break
    assert first == second


def test_a_wrong_token_comes_up_large_and_leaves_its_room_in_sight(page, host):
    def has_found_the_first(match):
        return asked("jared", "turning")(match) and len(match.view(None)["tokens"]["face_up"]) == 1

    page.set_viewport_size(PHONE)
    player = reach(page, host, ALONE, has_found_the_first)
    rooms = {n: room for room, n in player.match.view("goblins")["tokens"]["hidden"].items()}
    page.goto(f"{host.url}?lang=en&pace=calm#{links.pack(records.write(player.session))}")
    token = page.locator(f".marker[data-move='turn {rooms[3]}']")
    place = token.bounding_box()
    token.click()
    shown = page.wait_for_function("""() => {
      const find = document.querySelector(".find.wrong");
      return find && { box: find.getBoundingClientRect().toJSON(),
        pictures: [...find.querySelectorAll(".thing img, [data-next] img")].map((i) => i.src) };
    }""").json_value()
    assert [re.search(r"token\d", src)[0] for src in shown["pictures"]] == ["token3", "token2"]
    assert not shown["box"]["top"] < place["y"] + place["height"] / 2 < shown["box"]["bottom"]


def test_the_memory_aid_is_off_until_it_is_asked_for(page, host):
    def has_seen_a_token(match):
        tokens = match.view(None)["tokens"]
        return tokens["seen"] and not tokens["face_up"] and asked("jared", "rolling")(match)

    player = reach(page, host, ALONE, has_seen_a_token)
    room, number = next(iter(player.match.view(None)["tokens"]["seen"].items()))
    note = f"{room.title()}. Face down. It is number {number}"
    words = page.get_by_role("region", name="The table in words")
    expect(words.get_by_text(note)).to_be_hidden()
    page.get_by_role("button", name="Menu").click()
    page.get_by_label("Mark the tokens already seen").check()
    expect(words.get_by_text(note)).to_be_visible()


def test_a_match_goes_on_without_its_pictures(page, host):
    page.route("**/assets/spiderwick-*/*.svg", lambda route: route.fulfill(body="not a picture"))
    player = sit(page, host, f"{ALONE}&length=short&seed=1")
    for _ in range(2):
        player.play()
    player.settle()
    expect(page.locator("canvas[data-drawn]")).to_be_visible()
