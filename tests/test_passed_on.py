"""Links, saves and names, as mail, messengers, editors and keyboards change them."""

import html
import json
import textwrap
import unicodedata
from urllib.parse import quote

import pytest

import game
from game import links, saves
from game.errors import LinkError, SaveError
from game.players import tidy_name
from game.session import records


def record(moves=4, seed=3, name="Zoé"):
    match = game.new("focus", seed)
    for _ in range(moves):
        match.play(match.to_move[0], match.legal(match.to_move[0])[0])
    return json.dumps(json.loads(match.save()) | {"table": {"name": name}}, ensure_ascii=False)


def link_to(text):
    return f"https://library.example/jeux/index.html?lang=fr#{links.pack(text)}"


# One whose link has all that gets rewritten.
RECORD = next(
    text
    for text in (record(name=f"Zoé {n}") for n in range(2000))
    if "--" in link_to(text) and "_" in link_to(text)
)
LINK = link_to(RECORD)

PASSED_ON = {
    "chat export": f"[25/12/2026 10:02] Zoé: {LINK}",
    "braces first": f"{{Zoé}} {LINK}",
    "markdown": f"[À toi]({LINK.replace('_', chr(92) + '_')})",
    "slack": f"<{LINK}|library.example>",
    "html": f'<a href="{html.escape(LINK).replace("=", "&#61;")}">Play</a>',
    "json": json.dumps({"text": LINK}).replace("/", "\\/"),
    "redirect in a page": html.escape(f"https://a.example/?h=1&u={quote(LINK, safe='')}&i=2"),
    "escaped twice": f"https://a.example/?u={quote(quote(LINK, safe=''), safe='')}&h=1",
    "all escaped": "".join(f"%{byte:02X}" for byte in LINK.encode()),
    "proofpoint 3": f"https://a.example/v3/__{LINK.replace('#', '*')}__;Iw!!abc$",
    "quoted with bars": "\n| ".join(textwrap.wrap(LINK, 40)),
    "after an endless number": f"&#{'9' * 5000}; {LINK}",
    "direction marks": f"\u200e{LINK}\u200f",
    "cut preview first": f"{LINK[:90]}… {LINK}",
    "newest last": f"{link_to(record(2))}\n{LINK}",
    "newest first": f"{LINK}\n> {link_to(record(2))}",
}


@pytest.mark.parametrize("text", PASSED_ON.values(), ids=PASSED_ON)
def test_a_link_opens_however_it_was_rewritten(text):
    assert links.holds_link(text)
    assert links.unpack(text) == RECORD


def test_links_of_two_matches_are_not_guessed_between():
    with pytest.raises(LinkError) as refusal:
        links.unpack(f"{LINK} or {link_to(record(seed=4))}")
    assert refusal.value.code == "several-links"


def test_a_save_is_no_link_whatever_its_names():
    assert not links.holds_link(record(name="#match=eNabcdefghij"))


@pytest.mark.parametrize("text", [LINK.replace("--", "—"), LINK.replace("_", "")])
def test_a_link_whose_letters_were_changed_is_not_guessed_at(text):
    with pytest.raises(LinkError, match="changed or cut short"):
        links.unpack(text)


def test_a_link_opens_among_words_in_an_old_encoding():
    assert links.unpack(f"À toi, Zoé : {LINK} à bientôt".encode("cp1252")) == RECORD


@pytest.mark.parametrize(
    ("name", "encoding"), [("Miloš", "cp1252"), ("Zoé", "mac_roman"), ("Иван", "cp1251")]
)
def test_an_old_encoding_is_named_and_what_we_write_survives_it(name, encoding):
    with pytest.raises(SaveError, match="UTF-8") as refusal:
        saves.parse(record(name=name).encode(encoding))
    assert refusal.value.code == "save-encoding"
    assert saves.parse(record(name=name).encode())["table"]["name"] == name
    session = records.read(game.new("focus", 1).save())
    session.rename({"holmes": name})
    assert records.read(records.write(session).encode("ascii")).players["holmes"].name == name


PRETTY = json.dumps(json.loads(RECORD), indent=2, ensure_ascii=False)
RETYPED = {
    "in a message": f"[25/12/2026 10:02] Zoé: {RECORD} à toi !",
    "in a code block": f"```json\n{PRETTY}\n```",
    "numbers with a point": RECORD.replace('"format": 1', '"format": 1.0'),
}


@pytest.mark.parametrize("data", RETYPED.values(), ids=RETYPED)
def test_a_save_opens_however_it_was_pasted(data):
    assert json.dumps(saves.parse(data), ensure_ascii=False) == RECORD


FAMILY = "👩\u200d👧"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize("name", [FAMILY, "علی\u200cرضا", "\U0001fae9", "❤\ufe0f", SCOTLAND])
def test_a_name_keeps_its_joiners_and_new_emoji(name):
    assert tidy_name(name) == name


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("\u202eZoé\x00\n B\ud800", "Zoé B"),
        ("\u200d \u200c", ""),
        ("a" * 18 + FAMILY, "a" * 18),
        ("a" * 19 + "👍🏽", "a" * 19),
        ("a" * 25, "a" * 20),
        (unicodedata.normalize("NFD", "Daë Dîtü-Reçvätâ"), "Daë Dîtü-Reçvätâ"),
        ("a" * 19 + "कि", "a" * 19),
    ],
    ids=range(7),
)
def test_a_name_is_one_short_line_cut_between_letters(typed, kept):
    assert tidy_name(typed) == kept
