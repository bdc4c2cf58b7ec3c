from tests.spiderwick.scenes import COMBAT, card, race, search
from tests.spiderwick.screens import Table, plain


def fighting(**hands):
    table = Table(race(hands=hands, jared="leaf4", goblin1="print3"), "jared", "goblins")
    table.play(1, "go leaf5")
    return table.play(*table.scene.legal) if table.scene.view["phase"] == "attacking" else table


def test_face_down_tokens_are_known_only_to_whoever_hid_them():
    def known(*seats):
        return [token.get("note") for token in Table(search(), *seats).drawn["tokens"]]

    assert known("goblins") == ["token4", "token2", "token3", "token1"]
    assert known("jared") == known("jared", "goblins") == [None] * 4


def test_a_token_leaves_a_reminder_only_after_it_has_been_turned():
    table = Table(search()).play(3, "go b5")

    def kitchen(scene):
        return next(token for token in scene["tokens"] if token["square"] == "b5")

    assert kitchen(table.step("walk")["scene"]) == {"square": "b5"}
    assert kitchen(table.step("token")["scene"]) == {"square": "b5", "face": "token2"}
    assert kitchen(table.drawn)["reminder"]["picture"] == "token2"
    while any(event["kind"] == "token" for event in table.screen["view"]["log"]):
        table.play(1, 1)
        table.play(next(move for move in table.scene.legal if move not in ("go b5", "go d4")))
    assert kitchen(table.drawn)["reminder"]["picture"] == "token2"


def test_the_guide_flies_from_the_last_token_and_the_door_opens():
    table = Table(search()).play(2, "go d4", "turn kitchen", "turn library", "turn attic")
    scene = table.step("guide")["scene"]
    assert (scene["motion"]["start"]["square"], scene["motion"]["end"]["square"]) == ("b2", "d4")
    assert (scene["scenery"], scene["figures"][0]["picture"]) == ("house-open", "jared-glad")


def test_a_find_is_shown_large_with_the_token_that_comes_next():
    table = Table(search()).play(2, "go d4")
    assert table.step("token")["scene"]["find"] == {
        "picture": "token1",
        "finder": "jared-glad",
        "look": "right",
        "wanted": 2,
        "edge": "top",
    }
    assert "find" not in table.step("walk")["scene"]
    assert "find" not in table.drawn
    guide = table.play("turn kitchen", "turn library", "turn attic").step("guide")["scene"]["find"]
    assert (guide["picture"], guide["look"], guide["wanted"]) == ("guide", "triumph", 0)


def test_a_wrong_token_shows_the_one_that_was_wanted_and_leaves_its_room_in_sight():
    step = Table(search()).play(2, "go d4", "turn attic").step("token")
    assert step["sound"] == "bad"
    assert step["scene"]["find"] == {
        "picture": "token4",
        "finder": "jared-sad",
        "look": "wrong",
        "wanted": 2,
        "edge": "bottom",
    }


def test_figures_on_one_square_stand_side_by_side_and_those_indoors_at_the_house():
    figures = Table(race(3, mallory="e5")).drawn["figures"]
    assert {f["name"]: (f["square"], f["shift"]) for f in figures} == {
        "jared": ("leaf0", 0),
        "mallory": (None, 0),
        "goblin1": ("print0", -42),
        "goblin2": ("print0", 42),
    }


def test_whoever_chooses_the_holder_is_in_view():
    scene = race(4, turn="simon", simon="e5")
    scene.state.mover = "simon"
    scene.state.ask("holder", "jared")
    assert (Table(scene).drawn["area"], Table(scene).drawn["hero"]) == ("forest", "jared")


def test_the_strip_shows_how_far_each_has_come_and_the_leading_goblin_has_the_guide():
    children, goblins = Table(race(3, guide="goblins", goblin2="print11")).drawn["lanes"]
    assert [(r["done"], r.get("level")) for r in children["runners"]] == [(0, None), (0, 1)]
    assert [(r["done"], "has_guide" in r) for r in goblins["runners"]] == [
        (0, False),
        (0.229, True),
    ]


def test_a_drawn_combat_card_shows_its_face_only_where_its_seat_is_held():
    def drawn(*seats):
        (shown,) = Table(race(draw=COMBAT), *seats).play(1, "go leaf1").drawn["cards"]
        return shown["picture"], plain(shown["effect"])

    effect = "action-keep(name=seat-jared, count=1)"
    assert drawn("jared") == drawn("jared", "goblins") == ("stick", effect)
    assert drawn("goblins") == ("blue", effect)


def test_a_card_stays_in_sight_until_the_next_roll_made_here():
    table = Table(race()).play(1, "go leaf1", 1, "go goblin1 print1")
    assert [shown["colour"] for shown in table.drawn["cards"]] == ["blue", "green"]
    assert "cards" not in table.play(1).drawn


def test_a_fights_result_stays_in_sight_until_the_next_roll_made_here():
    def shown(table):
        return [(card["picture"], plain(card["effect"])) for card in table.drawn["cards"]]

    def lost(guide):
        scene = race(guide=guide, hands={"jared": 1}, jared="leaf4", goblin1="print3")
        table = Table(scene, "jared").play(1, "go leaf5")
        return table.play(*table.scene.legal).play("yield")

    result = ("goblin1-glad", "wins-guide(name=name-goblin1)")
    table = lost("jared")
    assert shown(table) == shown(table.play(1)) == [result]
    first, card_since = shown(table.play(1, "go goblin1 print4"))
    assert first == result
    assert card_since[1].startswith("action-")
    assert "cards" not in table.play(1).drawn
    assert shown(lost("goblins").play(1)) == [("goblin1-glad", "wins-and-keeps(name=name-goblin1)")]


def test_a_goblin_who_was_sent_back_to_camp_is_shown_in_place_of_its_card():
    table = Table(race(turn="goblins", goblin1="leaf12"), "jared").play(1, "go goblin1 leaf13")
    assert [plain(shown["effect"]) for shown in table.drawn["cards"]] == [
        "back-to-camp(name=name-goblin1)"
    ]


def test_the_camera_turns_to_a_goblin_before_the_goblins_roll():
    table = Table(race(), "jared", "goblins").play(1, "go leaf1")
    assert table.drawn["hero"] == "goblin1"


def test_a_fight_opens_beside_the_card_that_led_there():
    scene = race(draw=card("advance", 1), hands={"jared": 2}, jared="leaf3", goblin1="print3")
    table = Table(scene, "jared").play(1, "go leaf4")
    drawn = table.play(*table.scene.legal).drawn
    assert "fight" in drawn
    assert [shown["sign"] for shown in drawn["cards"]] == ["sign-forward"]
    assert "cards" not in table.play("fight").drawn


def test_a_fight_shows_its_cause_and_then_each_card_played():
    table = fighting(jared=2, goblins=1)
    fight = table.drawn["fight"]
    assert plain(fight["caption"]) == "event-fight-swords(name=seat-jared, other=name-goblin1)"
    assert fight["hand"] == [{"picture": "blue", "move": "fight"}] * 2
    assert [fighter["cards"] for fighter in fight["fighters"]] == [[], ["green"]]
    fight = table.play("fight").drawn["fight"]
    assert fight["blow"] == {"side": "children", "picture": "stick"}
    assert ["played" in fighter for fighter in fight["fighters"]] == [True, False]


def test_a_lost_fight_shows_on_the_faces_and_gives_way_to_the_retreat():
    table = fighting(jared=1, goblins=1).play("yield")
    fighters = table.step("defeat")["scene"]["fight"]["fighters"]
    assert [fighter["picture"] for fighter in fighters] == ["jared-sad", "goblin1-glad"]
    assert "fight" not in table.play(2).step("walk")["scene"]


def test_each_side_has_its_own_ending():
    children = Table(race(jared="leaf47")).play(1, "go leaf48")
    assert children.screen["words"]["ending"]["picture"] == "ending-children"
    goblins = Table(race(turn="goblins", guide="goblins", goblin1="print47"))
    goblins.play(1, "go goblin1 print48")
    assert goblins.screen["words"]["ending"]["picture"] == "ending-goblins"


def test_a_move_made_here_takes_longer_and_an_attack_card_longest():
    def holds(seat, draw):
        return Table(race(draw=draw), seat).play(1, "go leaf1").step("card")["holds"]

    assert holds("goblins", COMBAT) < holds("goblins", card("advance")) < holds("jared", COMBAT)
    assert holds("jared", COMBAT) < holds("goblins", card("push"))
    assert Table(search(), "jared").play(1, "go e4", 3).step("roll")["moves"] == 0
