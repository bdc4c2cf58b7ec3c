"""A deck of someone's own, as the rules and the partner are given it."""

import json
from pathlib import Path

import pytest

import game
from game.focus import GAME
from game.focus.likeness import OURS
from game.focus.match_likeness import likeness_for
from game.session.address import new_session, rematch
from tools.bench.own_decks import wins
from tools.bench.stand_in.players import play_out

DOG, WOLF, BONE, PIANO = 5, 8, 103, 151
FILE = Path(__file__).parents[1] / "stored/decks/winter.deck.json"


def deck(cards=range(1, 11), pictures=10, **fields):
    likes = [{"like": [20 + n % 140], "colours": {"red": 60}} for n in range(pictures)]
    return {"id": "abc", "title": "Noël", "cards": list(cards), "pictures": likes} | fields


@pytest.mark.parametrize("deal", [None, "composed"])
@pytest.mark.parametrize(
    "rules", [{}, {"mode": "junior"}, {"mode": "sherlock"}, {"mode": "sherlock", "secrets": 2}]
)
def test_the_partner_plays_and_explains_every_mode_with_the_smallest_deck(rules, deal):
    bots = [game.bot("focus", seed=seed) for seed in (1, 2)]
    match = play_out(bots, 4, rules | {"deck": deck(), "deal": deal})
    assert set(match.view(None)["dealt"]) <= {*range(1, 11), *range(1001, 1011)}
    assert GAME.explain(bots[0], match.view("holmes"))["round"] == match.view(None)["round"]
    assert game.load(match.save()).view("watson") == match.view("watson")


def test_every_card_of_the_largest_deck_can_be_dealt():
    largest = deck(range(1, 101), 100)
    deals = (game.new("focus", seed, deck=largest).view(None)["dealt"] for seed in range(120))
    assert {card for dealt in deals for card in dealt} == {*range(1, 101), *range(1001, 1101)}


def test_a_save_names_a_deck_file_and_holds_none_of_its_pictures():
    content = json.loads(FILE.read_text(encoding="utf-8"))
    save = game.new("focus", 1, deck=content).save()
    named = json.loads(save)["options"]["deck"]
    assert (named["id"], named["title"]) == (content["id"], "Winter")
    assert "data:image" not in save
    assert "deck" not in game.new("focus", 1).save()


def test_changing_a_view_or_the_given_deck_does_not_change_the_match():
    given = deck()
    match = game.new("focus", 1, deck=given)
    before = match.save()
    given["pictures"][0]["like"].clear()
    match.view(None)["options"]["deck"]["pictures"][1]["like"].clear()
    assert match.save() == before


@pytest.mark.parametrize(
    ("given", "named"),
    [
        (deck(pictures=9), "20 to 200 cards"),
        (deck(pictures=191), "20 to 200 cards"),
        (deck([1] * 10), "deck.cards"),
        (deck([169, *range(1, 10)]), "deck.cards"),
        (deck([[1], *range(1, 10)]), "deck.cards"),
        (deck(id="../x"), "deck.id"),
        (deck(title=""), "deck.title"),
        (deck(range(1, 20)) | {"pictures": [None]}, r"pictures\[0\]"),
        (deck(range(1, 20)) | {"pictures": [{"like": [1, 2, 3, 4]}]}, "like"),
        (deck(range(1, 20)) | {"pictures": [{"like": [1001]}]}, "like"),
        (deck(range(1, 20)) | {"pictures": [{"colours": {"red": 70, "blue": 70}}]}, "colours"),
        (deck(range(1, 20)) | {"pictures": [{"colours": {"mauve": 5}}]}, "colours"),
        ([1, 2], "content of a deck"),
        ("noel", "no deck named 'noel'"),
    ],
)
def test_a_bad_deck_is_refused_by_its_cause(given, named):
    with pytest.raises(game.OptionError, match=named):
        game.new("focus", deck=given)


@pytest.mark.parametrize("other", [{"case": "hound"}, {"day": "2026-12-25"}, {"deal": "gentle"}])
def test_a_deck_goes_with_no_other_choice_of_cards(other):
    with pytest.raises(game.OptionError, match="either deck or"):
        game.new("focus", deck=deck(), **other)


def test_a_picture_is_as_alike_as_the_cards_that_it_is_like():
    poodle = {"like": [DOG, WOLF], "colours": {"white": 100}}
    cloud = {"like": [], "colours": {"white": 80, "grey": 20}}
    likeness = likeness_for({"deck": deck(range(1, 169)) | {"pictures": [poodle, cloud]}})
    assert likeness.between(1001, DOG) > likeness.between(1001, BONE) > 1
    assert likeness.between(PIANO, 1001) == likeness.between(1001, PIANO) < 0.5
    assert likeness.between(DOG, BONE) == OURS.between(DOG, BONE)
    assert likeness.tint(1001, 1002) == pytest.approx(0.8**2)
    assert likeness.connection(DOG, 1001) == {"reason": "goes-with", "group": None}
    assert likeness.connection(1002, PIANO) is None


@pytest.mark.slow
def test_the_likes_are_what_the_partner_wins_with():
    column, seeds = "like-minded person, random deal", range(40)
    assert sum(wins(3, column, seeds)) >= sum(wins(0, column, seeds)) + 8


def test_a_match_from_a_file_is_played_again_with_the_deck_that_it_names():
    address = {"game": "focus", "seats": "human,computer"}
    session = new_session(address | {"deck": json.dumps(deck(format=1))})
    assert rematch(session, {})["deck"] == "abc"
