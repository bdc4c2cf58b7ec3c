"""No game is lost: to storage, to another tab, or on its way through a file or a link."""

import json
import textwrap

import pytest
from playwright.sync_api import expect

import game
from e2e.home import open_door, open_game, open_import
from e2e.player import Player, saved_records, sit
from game.session import records
from game.session.address import new_session

MATCH = "game=focus&seats=human,human&seed=1"
DENIED = (
    "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('no'); } })"
)
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }"


def expect_moves(page, count):
    expect(page.locator("html")).to_have_attribute("data-moves", str(count))


def share(page):
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Take this game with me").click()


def download(page):
    with page.expect_download() as coming:
        page.get_by_role("dialog").get_by_role("button", name="Save as a file").click()
    return coming.value.path().read_text(encoding="utf-8")


def bring(page, host, content):
    page.goto(host.url)
    open_import(page)
    file = {"name": "game.json", "mimeType": "text/plain", "buffer": content}
    page.get_by_label("Choose a file").set_input_files(file)


@pytest.mark.slow
@pytest.mark.parametrize("fault", [DENIED, FULL], ids=["denied", "full"])
def test_play_goes_on_without_storage_and_a_file_is_offered(page, host, fault):
    page.add_init_script(fault)
    player = sit(page, host, MATCH)
    player.play()
    player.play()
    page.get_by_role("button", name="Menu").click()
    notice = page.locator("dialog [data-notice=not-kept]")
    expect(notice).to_be_in_viewport()
    with page.expect_download() as coming:
        notice.get_by_role("button", name="Save as a file: game of Focus").click()
    assert game.load(coming.value.path().read_bytes()).moves == player.match.moves


def test_storage_cleared_mid_match_is_written_again(page, host):
    player = sit(page, host, MATCH)
    player.play()
    page.evaluate("localStorage.clear()")
    player.play()
    (record,) = saved_records(page).values()
    assert game.load(record).moves == player.match.moves


@pytest.mark.slow
@pytest.mark.parametrize("is_told", [True, False], ids=["follows", "clashes"])
def test_two_tabs_never_overwrite_each_other_in_silence(context, host, is_told):
    first, second = context.new_page(), context.new_page()
    if not is_told:  # As for a tab that the browser has frozen.
        second.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    one = sit(first, host, MATCH)
    one.settle()
    other = sit(second, host, MATCH)
    other.settle()
    expect(second.locator("html")).to_have_attribute("data-state", "ready")
    mine, theirs = one.match.legal("holmes")[:2]
    one.play(mine)
    if not is_told:
        # Storage reaches another tab's process a moment later.
        second.wait_for_function(
            "(move) => Object.values(localStorage).join().includes(move)",
            arg=f'["holmes","{mine}"]',
        )
        other.play(theirs)
    expect(second.locator("#notices")).to_contain_text("tab")
    expect_moves(second, 1)
    kept = sorted(game.load(text).moves[0][1] for text in saved_records(second).values())
    assert kept == ([mine] if is_told else sorted([mine, theirs]))


def test_a_tab_whose_python_is_still_starting_does_not_undo_the_other_tabs_move(context, host):
    first, second, held = context.new_page(), context.new_page(), []
    one = sit(first, host, MATCH)
    one.settle()
    second.route("**/rules/*", lambda route: held.append(route), times=1)
    with second.expect_request("**/rules/*"):
        sit(second, host, MATCH)
        second.click("[data-continue]")
    one.play()
    expect(second.locator("#notices")).to_contain_text("tab")
    held[0].continue_()
    expect_moves(second, 1)
    assert [game.load(text).moves for text in saved_records(second).values()] == [one.match.moves]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("spoil", "message"),
    [(lambda text: text[:-7], "damaged"), (lambda text: text.replace(":1,", ":2,", 1), "newer")],
    ids=["damaged", "newer"],
)
def test_a_save_that_will_not_open_is_kept_and_can_be_exported(page, host, spoil, message):
    sit(page, host, MATCH).play()
    ((key, record),) = saved_records(page).items()
    name = f"ludotheque:{host.folder}:match:{key}"
    page.evaluate("([name, text]) => localStorage.setItem(name, text)", [name, spoil(record)])
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text(message)
    assert download(page) == saved_records(page)[key] == spoil(record)
    page.keyboard.press("Escape")
    open_game(page, "focus")
    page.click("[data-with=computer]")
    expect_moves(page, 0)


def test_damage_to_all_but_the_record_loses_nothing(page, host):
    sit(page, host, MATCH).play()
    page.evaluate("""() => {
      for (const key of Object.keys(localStorage)) {
        if (/:note:/.test(key)) localStorage[key] = localStorage[key].replace('"clues"', '"x"');
      }
      localStorage[Object.keys(localStorage)[0].replace(/:(match|note):.*/, ":preferences")] = "[";
    }""")
    page.reload()
    expect(page.get_by_role("heading", name="Watson to play")).to_be_visible()


def test_a_match_travels_as_a_file_or_as_a_link_that_no_host_sees(page, new_context, host):
    sit(page, host, MATCH).play()
    share(page)
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    link, text = page.get_by_role("textbox").input_value(), download(page)

    by_file = new_context().new_page()
    bring(
        by_file, host, json.dumps(json.loads(text), indent=2).replace("\n", "\r\n").encode("utf-16")
    )
    by_link = new_context().new_page()
    by_link.goto(f"{link}.")
    pasted = new_context().new_page()
    pasted.goto(host.url)
    open_import(pasted)
    pasted.get_by_label("paste a link").fill("\n".join(textwrap.wrap(link, 40)))
    pasted.get_by_role("button", name="Open", exact=True).click()
    for other in (by_file, by_link, pasted):
        expect_moves(other, 1)
        assert saved_records(other) == saved_records(page)
    assert "?" not in link


def test_a_match_too_long_for_a_qr_code_is_offered_as_a_file(page, host):
    table = new_session({"game": "spiderwick", "seats": "human,human,human,human", "seed": "1"})
    for turn in range(1200):
        moves = table.match.legal(seat := table.match.to_move[0])
        table.match.play(seat, "stop" if "stop" in moves else moves[turn * turn % len(moves)])
    bring(page, host, records.write(table).encode())
    expect_moves(page, 1200)
    share(page)
    expect(page.get_by_role("dialog")).to_contain_text("too long for a QR code")


@pytest.mark.parametrize(
    ("content", "message"),
    [(b" " * 3_000_000, "too large"), (b"\x89PNG\xff" + b"[{" * 20, "something else")],
    ids=["huge", "picture"],
)
def test_a_file_past_the_limits_is_refused(page, host, content, message):
    bring(page, host, content)
    expect(page.get_by_role("alert")).to_contain_text(message)


def send(player, name):
    player.settle()
    player.window.get_by_role("button", name=f"Send to {name}").click()
    expect(player.window.get_by_role("dialog")).to_contain_text("could read the secrets")
    link = player.window.get_by_role("textbox").input_value()
    player.window.keyboard.press("Escape")
    expect(player.window.locator("[data-move]")).to_have_count(0)
    return link.replace("#", "?pace=instant#")


def play_by_message(new_context, host, is_enough):
    query = "game=focus&seed=176&mode=sherlock&seats="
    holmes = sit(new_context().new_page(), host, f"{query}human,away")
    watson = Player(new_context().new_page(), f"{query}away,human")
    sender, receiver, links = holmes, watson, []
    while not is_enough(receiver.match):
        while sender.actor:
            sender.play()
        links.append(send(sender, receiver.session.people[0].title()))
        for seat, move in sender.match.moves[len(receiver.match.moves) :]:
            receiver.match.play(seat, move)
        receiver.window.goto(links[-1])
        sender, receiver = receiver, sender
    return sender, receiver, links


@pytest.mark.slow
def test_two_devices_play_a_whole_match_by_message(new_context, host):
    sender, receiver, _ = play_by_message(new_context, host, lambda match: match.outcome)
    for player, must_send in ((receiver, True), (sender, False)):
        expect(player.window.locator("html")).to_have_attribute("data-outcome", "three-rounds")
        expect(player.window.locator("[data-send]")).to_have_count(int(must_send))
    expect(receiver.window.locator(".prompt")).to_contain_text("see how it ended")


@pytest.mark.slow
def test_an_old_link_opens_a_match_by_message_as_it_stands(new_context, host):
    watson, holmes, links = play_by_message(new_context, host, lambda match: len(match.moves) >= 3)
    expect_moves(watson.window, len(holmes.match.moves))
    watson.window.goto("about:blank")
    watson.window.goto(links[0])
    expect_moves(watson.window, len(holmes.match.moves))
    expect(watson.window.get_by_role("dialog")).to_have_count(0)
    assert len(saved_records(watson.window)) == 1


def test_two_copies_on_one_host_keep_their_own_games(page, host, site):
    host.mounts["/other/"] = site
    sit(page, host, "game=focus&seats=human,human&seed=1").play()
    page.goto(f"{host.origin}/other/")
    expect(page.locator("html")).to_have_attribute("data-state", "ready")
    assert saved_records(page)
    open_door(page)
    expect(page.get_by_role("heading", name="Your games")).to_have_count(0)
