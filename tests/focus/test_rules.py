"""One test for each rule of Focus."""

from collections import Counter

import pytest

import game
from game.focus.rules.cases import CASES
from game.focus.rules.round import partner
from tools.bench.stand_in.players import Blind


def sherlock(**options):
    return game.new("focus", seed=1, mode="sherlock", **options)


def secrets(match, seat):
    return match.view(seat)["secrets"]


def harmless(match, where="grid"):
    hidden = secrets(match, "holmes") + secrets(match, "watson")
    return [card for card in match.view(None)[where] if card and card not in hidden]


def pick(match, count):
    """Take harmless cards: two from the side, then from the grid."""
    for _ in range(count):
        seat = match.to_move[0]
        where = "grid" if match.view(None)["clues"][seat] else "side"
        match.play(seat, f"take {harmless(match, where)[0]}")


def point(match, seat, right):
    """`right` is how many of the partner's secrets the answer holds."""
    truth = secrets(match, partner(seat))
    cards = truth[:right] + harmless(match)[: len(truth) - right]
    match.play(seat, " ".join(["point", *map(str, sorted(cards))]))


def agree(match):
    match.play("holmes", "raise")
    match.play("watson", "accept")


def guess(match, holmes, watson):
    agree(match)
    point(match, "holmes", holmes)
    point(match, "watson", watson)


def test_sixteen_cards_form_the_grid_and_four_the_side():
    view = game.new("focus", seed=1).view(None)
    assert (len(view["grid"]), len(view["side"])) == (16, 4)
    assert view["dealt"] == view["grid"] + view["side"]
    assert len(set(view["dealt"])) == 20


def test_the_deck_is_cards_1_to_168():
    dealt = {card for seed in range(150) for card in game.new("focus", seed).view(None)["dealt"]}
    assert dealt == set(range(1, 169))


def test_secrets_are_in_the_grid_never_the_same_and_may_be_anywhere():
    places = Counter()
    for seed in range(200):
        match = game.new("focus", seed, secrets=2)
        hidden = secrets(match, "holmes") + secrets(match, "watson")
        assert len(set(hidden)) == 4
        places.update(match.view(None)["grid"].index(card) for card in hidden)
    assert len(places) == 16


def test_a_secret_is_in_its_owners_view_alone():
    match = game.new("focus", seed=1)
    assert len(secrets(match, "holmes")) == 1
    assert secrets(match, "holmes") != secrets(match, "watson")
    assert secrets(match, None) == []


@pytest.mark.parametrize("move", ["pass", "say dog"])
def test_nobody_speaks_and_nobody_passes(move):
    with pytest.raises(game.MalformedMoveError):
        game.new("focus", seed=1).play("holmes", move)


def test_players_take_turns_and_both_see_the_clues():
    match = game.new("focus", seed=1)
    first, second = match.view(None)["side"][:2]
    assert (match.to_move, match.legal("watson")) == (["holmes"], [])
    match.play("holmes", f"take {first}")
    match.play("watson", f"take {second}")
    for seat in match.seats:
        assert match.view(seat)["clues"] == {"holmes": [first], "watson": [second]}


def test_each_players_first_card_comes_from_the_side_in_every_round():
    match = sherlock()
    for _ in range(3):
        for _ in range(2):
            side = [f"take {card}" for card in match.view(None)["side"] if card]
            assert match.legal(match.to_move[0]) == [*side, "raise"]
            pick(match, 1)
        assert len(match.legal(match.to_move[0])) == 18 + 1
        guess(match, 1, 1)


def test_a_gap_is_never_refilled():
    match = game.new("focus", seed=1)
    pick(match, 5)
    view = match.view(None)
    assert (view["grid"].count(None), view["side"].count(None)) == (3, 2)


@pytest.mark.parametrize("owner", ["watson", "holmes"])
def test_taking_the_partners_secret_or_ones_own_loses(owner):
    match = game.new("focus", seed=1)
    pick(match, 2)
    match.play("holmes", f"take {secrets(match, owner)[0]}")
    assert match.outcome == game.Outcome((), "secret-taken", 0)


def test_the_players_win_when_only_the_secrets_are_left_in_the_grid():
    match = game.new("focus", seed=1)
    pick(match, 2 + 13)
    assert match.outcome is None
    pick(match, 1)
    # Two secrets, and two side cards left over.
    assert match.outcome == game.Outcome(("holmes", "watson"), "cleared", 4)


def test_no_hand_is_raised_under_the_base_rules():
    with pytest.raises(game.IllegalMoveError, match="Sherlock"):
        game.new("focus", seed=1).play("holmes", "raise")


def test_sherlock_is_three_rounds_whose_scores_add_up():
    match = sherlock()
    for right in ((1, 1), (1, 0), (0, 0)):
        assert match.outcome is None
        guess(match, *right)
    assert match.view(None)["scores"] == [20, 10, 0]
    assert match.outcome == game.Outcome(("holmes", "watson"), "three-rounds", 30)


def test_sherlock_with_no_point_is_a_shared_loss():
    match = sherlock()
    for _ in range(3):
        guess(match, 0, 0)
    assert match.outcome.winners == ()


def test_each_round_has_a_new_deal_and_the_other_starter():
    match, rounds = sherlock(), []
    for _ in range(3):
        rounds.append(match.view("holmes"))
        guess(match, 1, 1)
    assert [view["to_move"] for view in rounds] == [["holmes"], ["watson"], ["holmes"]]
    assert len({tuple(view["dealt"]) for view in rounds}) == 3
    assert len({view["grid"].index(*view["secrets"]) for view in rounds}) > 1


@pytest.mark.parametrize("picks", [0, 1, 4])
@pytest.mark.parametrize("seat", ["holmes", "watson"])
def test_either_player_may_raise_at_any_moment_and_only_the_answer_may_follow(seat, picks):
    match = sherlock()
    pick(match, picks)
    match.play(seat, "raise")
    assert match.to_move == [partner(seat)]
    assert (match.legal(seat), match.legal(partner(seat))) == ([], ["accept", "refuse"])


@pytest.mark.parametrize("seat", ["holmes", "watson"])
def test_a_refused_raise_costs_no_turn(seat):
    match = sherlock()
    match.play(seat, "raise")
    match.play(partner(seat), "refuse")
    assert match.to_move == ["holmes"]


def test_only_the_refuser_may_raise_again_and_that_goes_straight_to_pointing():
    match = sherlock()
    match.play("holmes", "raise")
    match.play("watson", "refuse")
    pick(match, 4)
    assert "raise" not in match.legal("holmes")
    match.play("watson", "raise")
    assert match.view(None)["phase"] == "pointing"
    point(match, "holmes", 1)
    point(match, "watson", 1)
    assert "raise" in match.legal("holmes")


@pytest.mark.parametrize("first", ["holmes", "watson"])
def test_each_points_in_secret_in_either_order_at_any_card_of_the_grid(first):
    match = sherlock()
    agree(match)
    assert match.to_move == ["holmes", "watson"]
    assert set(match.legal(first)) == {f"point {card}" for card in match.view(None)["grid"]}
    point(match, first, 1)
    assert (match.to_move, match.legal(first)) == ([partner(first)], [])
    assert match.view(partner(first))["log"][-1].keys() == {"n", "kind", "seat"}


@pytest.mark.parametrize(("right", "score"), [((1, 1), 15), ((1, 0), 7), ((0, 1), 7), ((0, 0), 0)])
def test_after_five_picks_both_right_score_15_and_one_right_7(right, score):
    match = sherlock()
    pick(match, 5)
    guess(match, *right)
    assert match.view(None)["scores"] == [score]


def test_the_log_holds_the_reveal():
    match = sherlock()
    hidden = {seat: secrets(match, seat) for seat in match.seats}
    guess(match, 1, 1)
    reveal, deal = match.view(None)["log"][-2:]
    assert reveal["secrets"] == match.view(None)["last_round"]["secrets"] == hidden
    assert reveal["guesses"] == {"holmes": hidden["watson"], "watson": hidden["holmes"]}
    assert deal["round"] == 2


def test_in_sherlock_taking_a_secret_loses_only_the_round():
    match = sherlock()
    pick(match, 2)
    match.play("holmes", f"take {secrets(match, 'watson')[0]}")
    assert (match.outcome, match.view(None)["scores"], match.view(None)["round"]) == (None, [0], 2)


def test_clearing_the_grid_counts_both_as_right_even_after_a_refusal():
    match = sherlock()
    match.play("holmes", "raise")
    match.play("watson", "refuse")
    pick(match, 16)
    assert match.view(None)["scores"] == [4]


def test_mycroft_base_is_won_when_the_four_secrets_alone_are_left():
    match = game.new("focus", seed=1, secrets=2)
    pick(match, 2 + 12)
    assert [len(line) for line in match.view(None)["clues"].values()] == [7, 7]
    assert match.outcome == game.Outcome(("holmes", "watson"), "cleared", 6)


@pytest.mark.parametrize(
    ("right", "score"), [((2, 2), 17), ((2, 1), 8), ((0, 2), 8), ((1, 1), 0), ((1, 0), 0)]
)
def test_mycroft_counts_a_player_right_only_with_both_cards(right, score):
    match = sherlock(secrets=2)
    pick(match, 3)
    guess(match, *right)
    assert match.view(None)["scores"] == [score]


def test_two_cards_are_pointed_at_in_rising_order():
    match = sherlock(secrets=2)
    agree(match)
    assert len(match.legal("holmes")) == 16 * 15 // 2
    low, high = secrets(match, "watson")
    with pytest.raises(game.IllegalMoveError, match="rising order"):
        match.play("holmes", f"point {high} {low}")


@pytest.mark.parametrize("case", CASES)
def test_a_case_shuffles_its_own_twenty_cards_for_each_round(case):
    match = sherlock(case=case, secrets=2)
    first = match.view(None)["dealt"]
    guess(match, 0, 0)
    second = match.view(None)["dealt"]
    assert first != second
    assert sorted(first) == sorted(second) == list(CASES[case])


def test_the_cases_share_no_card_and_ours_completes_scarlet():
    assert len({card for cards in CASES.values() for card in cards}) == 80
    assert 100 in CASES["scarlet"]


def test_any_twenty_cards_make_a_case():
    assert sorted(game.new("focus", cards=range(21, 41)).view(None)["dealt"]) == [*range(21, 41)]


@pytest.mark.parametrize(("count", "one_in"), [(1, 15), (2, 91)])
@pytest.mark.slow
def test_blind_players_win_at_the_chance_level(count, one_in):
    trials, wins = 2500, 0
    for seed in range(trials):
        match = game.new("focus", seed, secrets=count, cards=range(1, 21))
        while match.outcome is None:
            seat = match.to_move[0]
            match.play(seat, Blind(seed).choose(match.view(seat)))
        wins += bool(match.outcome.winners)
    expected = trials / one_in
    assert abs(wins - expected) < 3 * expected**0.5
