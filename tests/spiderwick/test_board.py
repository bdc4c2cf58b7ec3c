import re

import pytest

from game.spiderwick.board import board
from game.spiderwick.editions.first import CARDS, EDITION
from game.spiderwick.rules import effects, house, trails
from game.spiderwick.rules.cards import Effect


def test_five_rooms_fill_9_by_6_squares_and_each_has_one_token_square():
    squares = [square for room in house.ROOMS.values() for square in room]
    assert sorted(squares) == [column + row for column in "abcdefghi" for row in "123456"]
    assert len(house.ROOMS) == 5
    assert all(house.TOKEN_SQUARES[name] in room for name, room in house.ROOMS.items())


def test_openings_join_adjacent_squares_of_two_rooms_and_lead_everywhere():
    for one, other in house.OPENINGS:
        assert house.ROOM_OF[one] != house.ROOM_OF[other]
        assert house.distance(one, other) == house.distance(other, one) == 1
    assert len(house.shortest_ways(house.START)) == 54
    assert house.DOOR.endswith("6")


def test_every_roll_has_a_walk_from_every_square():
    for roll in range(1, 7):
        assert all(house.walks(square, roll, False) for square in house.ROOM_OF)
        for side in trails.TRAILS:
            for square in trails.NEIGHBOURS.keys() - trails.closed(side, False):
                ends = trails.walks(side, square, roll, False)
                assert ends
                assert square not in ends


@pytest.mark.parametrize(("name", "crossings"), [("leaf", [10, 24, 34]), ("print", [10, 20, 34])])
def test_each_trail_has_48_steps_three_crossings_four_red_squares_and_five_swords(name, crossings):
    trail = board()["trails"][name]

    def steps(kind):
        return [n for n, square in enumerate(trail) if square["kind"] == kind]

    assert [trail[n]["square"] for n in crossings] == ["leaf10", "leaf24", "leaf34"]
    assert (steps("start"), steps("goal")) == ([0], [48])
    assert steps("red") == [13, 17, 27, 31]
    assert steps("swords") == [5, *crossings, 40]


def test_a_long_forced_move_ends_at_ones_goal_or_start_from_anywhere():
    for side in trails.TRAILS:
        for square in trails.NEIGHBOURS.keys() - trails.closed(side, False):
            assert trails.forced(side, square, 99, True)[-1] == trails.GOAL[side]
            assert trails.forced(side, square, -99, True)[-1] == trails.START[side]


def test_the_box_has_25_cards_of_each_colour_each_with_its_own_id():
    ids = {card.id for pile in CARDS.values() for card in pile}
    assert (len(CARDS["blue"]), len(CARDS["green"]), len(ids)) == (25, 25, 50)
    assert all(re.fullmatch("[a-z]+(-[a-z]+)*", name) for name in ids)


@pytest.mark.parametrize("team", [1, 2, 3])
def test_no_card_is_a_blank_at_any_player_count(team):
    for card in CARDS["blue"] + CARDS["green"]:
        assert card.amount > 0
        assert (
            card.effect in (Effect.COMBAT, Effect.PUSH, Effect.DISARM)
            or effects.cards_taken(card, team)
            or effects.card_steps(EDITION, card, "children", "leaf10", team, False)
        )
