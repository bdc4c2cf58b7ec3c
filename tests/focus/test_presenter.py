"""The offers, scenes, frames and rankings that a page is given."""

import pytest

import game
from game.focus import GAME
from game.focus.presenter.desk import mood_of
from game.players import Kind, Player
from game.presenter.moment import Moment
from tests.presenting import screens


def pointing(secrets):
    match = game.new("focus", 1, mode="sherlock", secrets=secrets)
    match.play("holmes", "raise")
    match.play("watson", "accept")
    return match


def presenter(match, reader):
    players = dict.fromkeys(match.seats, Player(Kind.HUMAN))
    movers = {"holmes": match.legal("holmes")}
    moment = Moment(match.view(reader), match.rules.frame(), 1, players, movers=movers)
    return GAME.presenter(moment)


def test_a_pair_is_pointed_at_in_either_order():
    match = pointing(2)
    low, high = sorted(match.view(None)["grid"])[:2]
    offers = presenter(match, "holmes").offers
    assert {o["move"] for o in offers if "confirm" in o["selected"]} == set(match.legal("holmes"))
    assert sum("after" not in offer for offer in offers) == 16
    ways = [(o["after"], o["piece"]) for o in offers if o["move"] == f"point {low} {high}"]
    assert ways == [(f"point {low}", str(high)), (f"point {high}", str(low))]


def test_an_offer_warns_of_ones_own_secret_only_where_the_view_shows_it():
    match = pointing(1)

    def warned(reader):
        offers = presenter(match, reader).offers
        return [int(offer["piece"]) for offer in offers if offer["selected"].get("is_risky")]

    assert (warned("holmes"), warned(None)) == (match.view("holmes")["secrets"], [])


def test_pressing_a_card_means_taking_it_or_pointing_at_it():
    picking = presenter(game.new("focus", 1), "holmes")
    card = picking.view["grid"][0]
    assert picking.attempt(str(card)) == f"take {card}"
    assert presenter(pointing(1), "holmes").attempt(str(card)) == f"point {card}"
    assert picking.attempt("dog") is None


@pytest.mark.parametrize(
    ("last", "is_acting", "is_awaited", "mood"),
    [
        ({"kind": "deal"}, False, True, "thinking"),
        ({"kind": "take", "seat": "holmes"}, True, False, "curious"),
        ({"kind": "take", "seat": "watson"}, True, False, "calm"),
        ({"kind": "raise", "seat": "watson"}, False, False, "eager"),
        ({"kind": "spared", "seat": "holmes"}, False, True, "startled"),
        ({"kind": "reveal", "score": 7}, False, False, "glad"),
        ({"kind": "reveal", "score": 0}, False, False, "sad"),
    ],
)
def test_a_face_follows_the_table_without_looking_at_a_card(last, is_acting, is_awaited, mood):
    assert mood_of("watson", last, is_acting, is_awaited) == mood


def test_the_last_move_of_a_round_is_acted_out_with_that_rounds_secret():
    def framed(scene):
        pieces = (piece for zone in scene["zones"] for piece in zone["pieces"] if piece)
        return [int(piece["id"]) for piece in pieces if "frame" in piece]

    shown = screens("game=focus&seats=human,computer&mode=sherlock&seed=1")
    secrets = next(shown)["view"]["secrets"]
    result = next(screen for screen in shown if screen["result"])
    move, reveal = result["steps"]  # The next deal waits until the result has been read.
    assert framed(move["scene"]) == secrets != result["view"]["secrets"]
    assert len(framed(reveal["scene"])) == 2
    assert result["words"]["journal"][-1]["n"] == result["result"]


def test_each_frame_shows_the_table_just_after_its_event():
    match, frames = pointing(1), []
    match.rules.log.on_event = lambda _: frames.append(match.rules.frame())
    for seat in match.seats:
        match.play(seat, match.legal(seat)[0])
    assert [frame["round"] for frame in frames] == [1, 1, 1, 2]  # Point, point, reveal, deal.
    assert frames[-1]["dealt"] == match.view(None)["dealt"]


@pytest.mark.parametrize(
    ("options", "address", "key"),
    [
        ({}, {}, "focus base 1 any"),
        ({"case": "hound", "secrets": 2}, {}, "focus base 2 hound"),
        ({"cards": range(1, 21)}, {}, "focus base 1 cards"),
        ({"deal": "gentle"}, {"deal": "gentle"}, "focus base 1 gentle"),
        ({"day": "2026-12-25", "mode": "sherlock"}, {"day": "2026-12-25"}, "focus sherlock 1 day"),
    ],
)
def test_best_scores_keep_the_names_under_which_they_were_stored(options, address, key):
    match = game.new("focus", **options)
    assert GAME.ranking(match.options, match.seed, address) == key


@pytest.mark.parametrize(
    "address",
    [{"day": "2026-12-25"}, {"day": "2026-12-25", "deal": "composed"}, {"deal": "composed"}],
)
def test_a_partner_by_message_who_has_no_address_joins_the_same_best_scores(address):
    match = game.new("focus", **address)
    sender, partner = (GAME.ranking(match.options, match.seed, given) for given in (address, {}))
    assert sender == partner
