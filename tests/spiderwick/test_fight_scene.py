"""What a fight shows: a hand to play from, the cards played, and where the challenge came from."""

import pytest

from game.spiderwick.editions.third import COMBAT
from game.spiderwick.rules.cards import Kind
from tests.spiderwick.scenes import race
from tests.spiderwick.screens import Table, plain
from tests.spiderwick.test_kinds import CLUB, FOIL, MUD, SALT, SHIELD, TOMATO, duel


def hand(table):
    return [(card["picture"], card.get("move")) for card in table.drawn["fight"]["hand"]]


def played(fight):
    return [fighter.get("played", {}).get("picture") for fighter in fight["fighters"]]


def test_a_childs_own_cards_are_in_the_fight_and_each_plays_itself():
    table = Table(duel([TOMATO, SALT], [SHIELD]), "jared")
    assert hand(table) == [("ripe-tomato-throw", "strike 1"), ("pinch-of-salt-charm", "strike 2")]
    assert table.offers["strike 2"]["facts"]["is_in_hand"]
    left = table.play("strike 1").step("strike")["scene"]["fight"]["hand"]
    assert [(card["picture"], "move" in card) for card in left] == [("pinch-of-salt-charm", False)]


def test_a_new_attack_is_never_shown_against_the_last_parry():
    table = Table(duel([TOMATO, SALT], [SHIELD, CLUB]), "jared").play("strike 1", "parry")
    assert played(table.drawn["fight"]) == ["ripe-tomato-throw", "bark-shield-throw"]
    table.play("strike 1")
    assert played(table.step("strike")["scene"]["fight"]) == ["pinch-of-salt-charm", None]
    assert played(table.drawn["fight"]) == ["pinch-of-salt-charm", None]


def test_the_cards_not_seen_are_counted_by_sign_and_a_loser_shows_the_rest():
    table = Table(duel([SALT], [SHIELD], gone=[MUD])).play("strike 1", "parry")
    fight = table.step("defeat")["scene"]["fight"]
    assert plain(fight["caption"]).startswith("event-defeat-no-parry(title=card-pinch-of-salt")
    assert fight["fighters"][1]["cards"] == ["bark-shield-throw"]
    assert fight["unseen"] == {"sign-throw": 4, "sign-hit": 4, "sign-charm": 3}
    assert fight["hand"] == []  # The card for winning at the first try comes afterwards.
    assert len(table.step("take")["scene"]["fight"]["hand"]) == 1


def test_goblins_with_seven_cards_show_seven_backs_and_then_six():
    seven = [*COMBAT["green"][Kind.THROW], *COMBAT["green"][Kind.HIT][:3]]
    table = Table(duel([TOMATO, SALT], seven), "jared")
    assert table.drawn["fight"]["fighters"][1]["cards"] == ["green"] * 7
    assert table.play("strike 1", "parry").drawn["fight"]["fighters"][1]["cards"] == ["green"] * 6


def test_the_goblins_player_sees_their_own_hand_and_may_press_the_card_that_blocks():
    table = Table(duel([TOMATO, SALT], [CLUB, SHIELD]), "goblins").play("strike 1")
    table.device.handle({"do": "ask_all", "is_on": True})
    assert hand(table) == [("knotty-club-hit", None), ("bark-shield-throw", "parry")]
    assert table.drawn["fight"]["fighters"][0]["cards"] == ["blue"]


def test_behind_the_curtain_cards_change_places_and_the_next_one_is_named_if_it_is_asked_for():
    table = Table(duel([TOMATO, FOIL, SALT], [SHIELD]), "jared", "goblins")
    table.device.handle({"do": "ask_all", "is_on": True})
    table.device.handle({"do": "carry_on"})
    assert table.prompt == "ask-order then-show"
    table.device.handle({"do": "arrange", "order": table.drawn["fight"]["hand"][2]["swapped"]})
    assert [move for _, move in hand(table)] == ["strike 1", "strike 3", "strike 2"]
    table.play("strike 1", "parry")
    assert hand(table) == [("blue", "strike 2"), ("blue", "strike 1")]
    assert (table.prompt, plain(table.offers["strike 2"]["label"])) == (
        "ask-next-card",
        "next-card",
    )


def test_after_the_curtain_everyone_is_called_to_look_and_has_time_to():
    def first_blow(*seats):
        return Table(duel([TOMATO, SALT], [SHIELD]), *seats).play("strike 1").step("strike")

    shared, alone = first_blow("jared", "goblins"), first_blow("jared")
    assert plain(shared["scene"]["fight"]["caption"]) == "everyone-look"
    assert "caption" not in alone["scene"]["fight"]
    assert shared["holds"] > alone["holds"] + 2000


@pytest.mark.parametrize(
    ("turn", "moves", "picture", "start", "end"),
    [
        ("goblins", ["go goblin1 leaf10", "attack jared"], "sign-swords", "leaf10", "print12"),
        ("jared", ["go print13", "attack goblin1"], "sign-ambush", "print9", "print13"),
    ],
)
def test_a_challenge_from_afar_crosses_the_forest_before_the_fight_comes_up(
    turn, moves, picture, start, end
):
    table = Table(race(edition=3, turn=turn, jared="print12", goblin1="print9"), "jared")
    step = table.play(1, *moves).step("fight")
    motion = step["scene"]["motion"]
    assert (motion["picture"], motion["start"]["square"], motion["end"]["square"]) == (
        picture,
        start,
        end,
    )
    assert step["moves"]
    assert "fight" not in step["scene"]
    assert "fight" in table.drawn


def test_a_stolen_guide_is_seen_to_fly_across_the_forest():
    scene = duel([TOMATO], [SHIELD]).play("strike 1", "parry")
    shown = Table(scene).play("yield").step("guide")["scene"]
    assert (shown["motion"]["picture"], shown["motion"]["end"]["square"]) == ("guide", "print7")
    assert "fight" not in shown
