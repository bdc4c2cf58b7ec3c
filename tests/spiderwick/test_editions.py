import json

import pytest

import game
from game.session.address import new_session
from game.session.device import Device
from game.spiderwick import GAME
from game.spiderwick.editions import EDITIONS, first
from tests.spiderwick.freeze import teaches_well
from tests.spiderwick.scenes import COMBAT, Scene, found, race
from tools.bench import fairness


@pytest.mark.parametrize("seed", [5, None])
def test_a_program_gets_the_latest_edition_unless_it_names_another(seed):
    assert game.new("spiderwick", seed).edition == 3
    assert game.load(game.new("spiderwick", seed, edition=1).save()).edition == 1


@pytest.mark.parametrize("edition", EDITIONS.values())
def test_every_edition_has_the_same_25_pictures_of_each_colour(edition):
    for colour, cards in edition.cards.items():
        assert sorted(card.id for card in cards) == sorted(card.id for card in first.CARDS[colour])


@pytest.mark.parametrize(("edition", "cards"), [(1, 0), (2, 1)])
def test_a_child_leaves_the_house_with_a_combat_card(edition, cards):
    scene = found(edition=edition)
    scene.state.piles["children"].cards.append(COMBAT)
    assert scene.play(1, 4, "go leaf0").view["hands"] == {"jared": cards, "goblins": 0}


@pytest.mark.parametrize(("players", "hands"), [(2, [1, 0]), (3, [1, 1, 0]), (4, [2, 1, 1, 0])])
def test_the_short_game_arms_each_child_and_gives_the_goblins_three_cages(players, hands):
    view = Scene(players, "short", edition=2).view
    assert list(view["hands"].values()) == hands
    assert len(view["cages"]["won"]) == 3


def on_swords(edition, players=2, **facts):
    scene = race(players, turn="goblins", edition=edition, goblin1="print9", **facts)
    return scene.play(1, "go goblin1 leaf10")


def test_a_child_on_the_doorstep_is_safe():
    assert on_swords(1).legal == ["attack jared"]
    assert on_swords(2).view["fight"] is None
    assert on_swords(2, jared="leaf1").legal == ["attack jared"]


def test_swords_spare_a_child_with_neither_a_card_nor_the_guide():
    squares = {"jared": "leaf1", "mallory": "leaf2", "simon": "leaf3"}
    hands = {"jared": 0, "mallory": 0, "simon": 1}
    assert on_swords(2, 4, hands=hands, **squares).legal == ["attack jared", "attack simon"]
    assert len(on_swords(1, 4, hands=hands, **squares).legal) == 3


def beat_the_camp(edition):
    scene = race(edition=edition, jared="leaf9", hands={"jared": 1})
    return scene.play(1, "go leaf10", "attack goblin1", "fight", "yield")


def test_nobody_is_asked_to_roll_for_a_retreat_from_the_start():
    assert beat_the_camp(2).view["phase"] == "rolling"
    assert beat_the_camp(1).match.rules.forced_move("goblins") == "roll"


def test_a_played_card_is_named_to_both_sides():
    assert beat_the_camp(2).last("strike", "goblins")["id"] == "stick"
    assert "id" not in beat_the_camp(1).last("strike", "goblins")


def test_a_shared_screen_shows_the_combat_cards_that_its_own_seats_draw():
    session = new_session({"game": "spiderwick", "seats": "human,human,computer", "seed": "1"})
    session.match = race(3, draw=COMBAT).play(1, "go leaf1").match
    shared, other = Device(session, ["jared", "mallory"]), Device(session, ["goblins"])
    assert "stick" in json.dumps(shared.screen()["scene"])
    assert "stick" not in json.dumps(other.screen())


def test_the_hiding_hint_varies():
    view = Scene().own_view
    assert len({GAME.hint(view)["move"] for _ in range(20)}) > 1


def test_the_benchmark_sees_early_thefts_in_edition_1_alone():
    def early(edition):
        pairing = fairness.Pairing(2, edition=edition)
        return sum(fairness.play(pairing, seed).early_theft for seed in range(12))

    assert early(1) > early(2) == 0


def test_whoever_follows_the_guided_match_meets_a_cage_and_a_fight_and_wins():
    assert GAME.tutorial["edition"] == str(GAME.edition)
    assert teaches_well(GAME.tutorial["seed"])
