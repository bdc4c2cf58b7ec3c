"""Saves and links: as people pass them on, damaged, too large, and fuzzed."""

import base64
import contextlib
import json
import textwrap
from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

import game
from game import links, saves
from game.session import records, service
from game.session.address import new_session

STORED = Path(__file__).parent / "stored"


def played(name="focus"):
    table = new_session({"game": name, "seats": "computer,computer", "seed": "3"})
    for _ in range(6):
        table.advance()
    table.rename({table.match.seats[0]: "Zoé"})
    return records.write(table)


RECORD = played()
LINK = f"https://library.example/jeux/?lang=fr#{links.pack(RECORD)}"


def changed(**fields):
    return json.dumps(json.loads(RECORD) | fields)


def read(data):
    """As the page does it."""
    data = data if isinstance(data, bytes) else data.encode()
    request = {"do": "read", "data": base64.b64encode(data).decode()}
    return json.loads(service.answer(json.dumps(request)))


@pytest.mark.parametrize("name", ["focus-1", "spiderwick-1"])
def test_a_stored_save_opens_for_ever(name):
    # Never write these files again: they stand for what players have kept.
    match = game.load((STORED / f"{name}.json").read_bytes())
    end = json.loads((STORED / f"{name}.end.json").read_text(encoding="utf-8"))
    view = match.view(None)
    assert end["outcome"]
    assert {field: view[field] for field in end} == end


def test_a_stored_link_opens_for_ever():
    table = records.read(links.unpack((STORED / "focus-1.link").read_bytes()))
    assert (*table.people, table.players["holmes"].name) == ("watson", "Zoé")
    assert table.match.moves == [("holmes", "take 106")]


PRETTY = json.dumps(json.loads(RECORD), indent=4, ensure_ascii=False, sort_keys=True)


@pytest.mark.parametrize(
    "data",
    [
        *(PRETTY.encode(code) for code in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
        PRETTY.replace("\n", "\r\n"),
        PRETTY.replace("\n", "\r"),
        f" \n\t{RECORD}\u00a0\n",
        LINK,
        LINK.encode("utf-16"),
        f"{LINK}.",
        f"Your turn: <{LINK}>. See you!",
        f"({LINK}) Bye",
        "\r\n> ".join(textwrap.wrap(LINK, 30)),
        "%0A".join(textwrap.wrap(LINK, 60)),
        f"https://mail.example/?url={quote(LINK, safe='')}&id=1",
    ],
    ids=range(16),
)
def test_a_file_or_link_opens_the_same_however_it_was_passed_on(data):
    assert read(data)["result"]["record"] == RECORD


def test_a_bare_save_opens_with_people_in_every_seat():
    table = records.read(game.load(RECORD).save())
    assert table.people == ["holmes", "watson"]


@pytest.mark.parametrize(
    ("data", "code"),
    [
        ("", "damaged-save"),
        ("[]", "damaged-save"),
        (RECORD[:-9], "damaged-save"),
        (b"\x89PNG\r\n\x1a\n\0" + b"{[\xff" * 20 + b"}", "damaged-save"),
        (changed(seed=None), "damaged-save"),
        (changed(seed=1 << 80), "damaged-save"),
        (changed(options={"mode": "x"}), "damaged-save"),
        (changed(moves=[["holmes"]]), "damaged-save"),
        (changed(table={"id": "../x", "seats": []}), "damaged-save"),
        (changed(moves=[["watson", "take 1"]]), "save-bad-move"),
        (changed(game="chess"), "unknown-game"),
        (changed(format=2), "newer-save"),
        (changed(edition=99), "newer-save"),
        (" " * (saves.MAX_SIZE + 1), "save-too-large"),
        ('{"format":' + "[" * 100_000 + "}", "save-too-large"),
        (changed(moves=[0] * (saves.MAX_MOVES + 1)), "save-too-large"),
        (links.pack(" " * 50_000_000), "save-too-large"),
        (LINK[:-20], "bad-link"),
        (LINK[:-30] + "x" + LINK[-30:], "bad-link"),
    ],
    ids=range(19),
)
def test_a_bad_save_is_refused_by_its_cause(data, code):
    assert read(data)["refusal"]["code"] == code


def test_brackets_in_a_name_are_not_nesting():
    table = records.read(RECORD)
    table.rename({"holmes": '"[[[[[[[[[[[[\\'})
    assert records.read(records.write(table)).players == table.players


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=6), inner, max_size=3)
    ),
    max_leaves=6,
)


def opens_or_is_refused(data):
    reply = read(data)
    assert reply.keys() in ({"result"}, {"refusal"})


@given(st.binary(max_size=60) | st.text(max_size=60).map(lambda text: f"#match={text}"))
def test_fuzzed_bytes_and_links(data):
    opens_or_is_refused(data)


@given(st.sampled_from([RECORD, LINK]), st.data())
def test_fuzzed_edits(text, data):
    at = data.draw(st.integers(0, len(text)))
    opens_or_is_refused(text[:at] + data.draw(st.text(max_size=3)) + text[at + 1 :])


@pytest.mark.parametrize("name", ["focus", "spiderwick"])
@given(data=st.data())
def test_fuzzed_fields(name, data):
    fields = holder = json.loads(played(name))
    while True:
        key = data.draw(
            st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder)))
        )
        if not (isinstance(holder[key], dict | list) and holder[key] and data.draw(st.booleans())):
            break
        holder = holder[key]
    holder[key] = data.draw(JSON)
    opens_or_is_refused(json.dumps(fields))


@pytest.mark.parametrize("name", ["focus", "spiderwick"])
@given(data=st.data())
def test_fuzzed_moves(name, data):
    match = game.load(played(name))
    seat = data.draw(st.sampled_from(match.seats) | JSON)
    move = data.draw(st.from_regex(match.rules.MOVE, fullmatch=True) | JSON)
    was_legal = seat in match.seats and move in match.legal(seat)
    with contextlib.suppress(game.GameError):
        match.play(seat, move)
    assert len(match.moves) == 6 + was_legal
