"""The gentle deal and the case of the day."""

import json
from typing import Any

import pytest

import game
from game.focus.match_likeness import likeness_for
from game.session import records
from game.session.address import new_session, rematch

likeness = likeness_for({}, dealing=True).between

DAY = "2026-12-25"


@pytest.mark.parametrize("seed", range(10))
def test_every_card_of_a_gentle_deal_has_an_obvious_clue(seed: int) -> None:
    cards = game.new("focus", seed, deal="gentle").view(None)["dealt"]
    assert len(set(cards)) == 20
    assert all(max(likeness(card, c) for c in cards if c != card) >= 3 for card in cards)


def test_a_gentle_deal_follows_from_the_seed_even_when_none_was_given() -> None:
    match = game.new("focus", deal="gentle")
    assert game.new("focus", match.seed, deal="gentle").save() == match.save()
    assert (
        game.new("focus", 1, deal="gentle").options != game.new("focus", 2, deal="gentle").options
    )


def test_everyone_gets_the_same_match_on_the_same_day() -> None:
    assert game.new("focus", day=DAY).save() == game.new("focus", day=DAY).save()
    assert game.new("focus", day=DAY).options != game.new("focus", day="2026-12-26").options


def test_a_seed_reshuffles_the_days_cards() -> None:
    match, usual = game.new("focus", 0, day=DAY), game.new("focus", day=DAY)
    assert (match.seed, match.options) == (0, usual.options)
    assert match.view(None)["dealt"] != usual.view(None)["dealt"]


@pytest.mark.parametrize("shortcut", [{"deal": "gentle"}, {"day": DAY}])
def test_a_save_holds_the_cards_and_not_the_shortcut(shortcut: dict[str, Any]) -> None:
    match = game.new("focus", mode="sherlock", **shortcut)
    assert set(json.loads(match.save())["options"]) == {"mode", "secrets", "cards"}
    assert game.load(match.save()).view("holmes") == match.view("holmes")


@pytest.mark.parametrize(
    "options",
    [
        {"deal": "gentle", "day": DAY},
        {"deal": "gentle", "case": "hound"},
        {"deal": "gentle", "cards": range(1, 21)},
        {"day": DAY, "case": "hound"},
        {"day": DAY, "cards": range(1, 21)},
    ],
)
def test_only_one_option_may_choose_the_cards(options: dict[str, Any]) -> None:
    with pytest.raises(game.OptionError) as refusal:
        game.new("focus", **options)
    assert refusal.value.code == "options-clash"
    assert [refusal.value.details["name"], refusal.value.details["other"]] == list(options)


@pytest.mark.parametrize("day", ["2026-02-30", "25/12/2026", "20261225", "2026-W52-5", "", 2026])
def test_a_day_must_be_a_real_date_in_one_spelling(day: object) -> None:
    with pytest.raises(game.OptionError, match="a date such as"):
        game.new("focus", day=day)


@pytest.mark.parametrize("deal", [None, "composed"])
def test_a_save_of_the_days_case_still_knows_its_day(deal: str | None) -> None:
    def day(seed=None, **options):
        return game.load(game.new("focus", seed, deal=deal, **options).save()).rules.frame()["day"]

    assert day(day=DAY, mode="sherlock") == {"date": DAY, "counts": True}
    assert day(day=DAY) == {"date": DAY, "counts": False}
    assert day(7, day=DAY) is None


def test_a_composed_match_from_a_file_is_played_again_with_a_new_composed_deal() -> None:
    session = records.read(game.new("focus", 1, deal="composed").save())
    again = new_session(rematch(session, {})).match.options["layouts"]
    assert again != session.match.options["layouts"]
