import pytest

from game.spiderwick.presenter.choices import attempt, choices
from tests.spiderwick.scenes import card, found, played, race, search


def facts(scene):
    return choices(scene.own_view)


def listed(scene):
    return {move: each for move, each in facts(scene).items() if each["listed"]}


def test_a_high_roll_in_the_house_lists_the_tokens_the_ways_to_the_others_and_staying():
    scene = search().play(5)
    shown = listed(scene)
    assert len(scene.legal) > 15
    assert {f["room"] for f in shown.values() if f["kind"] == "token"} == {"kitchen", "library"}
    assert [f["approach"] for f in shown.values() if f["kind"] == "walk"] == [
        {"place": "attic", "steps": 1},
        {"place": "parlour", "steps": 1},
    ]
    assert list(shown)[-1] == "stay"


def test_with_the_door_open_only_the_way_out_is_listed():
    assert list(listed(found().play(1, 4))) == ["go leaf0"]
    assert [f["approach"] for f in listed(found().play(1, 3)).values()] == [
        {"place": "door", "steps": 1}
    ]


def test_forward_and_back_follow_the_arrows_even_where_the_other_trail_is_shorter():
    ways = {move: f["way"] for move, f in facts(race(jared="leaf11").play(1)).items()}
    assert ways == {"go leaf12": "forward", "go leaf10": "back"}


def test_a_fork_lists_its_two_paths_and_names_the_short_cut():
    ways = {move: f["trail"] for move, f in listed(race(jared="leaf9").play(2)).items()}
    assert ways == {"go print11": "short-cut", "go leaf11": "leaf"}
    ways = {move: f["trail"] for move, f in listed(race(jared="leaf23").play(2)).items()}
    assert ways == {"go leaf25": "leaf", "go print21": "print"}


@pytest.mark.parametrize(
    ("scene", "moves"),
    [
        (race(edition=3, jared="leaf4").play(2), ["go leaf6"]),
        (race(edition=3, jared="leaf46").play(2), ["go leaf48"]),
        (race(edition=3, jared="leaf42", guide="goblins").play(2), ["go leaf44"]),
        (race(edition=3, jared="leaf41", guide="goblins").play(1), ["go leaf40"]),
        (race(edition=3, jared="leaf39").play(1), ["go leaf40", "go leaf38"]),
    ],
)
def test_a_walk_that_is_plainly_best_is_listed_alone(scene, moves):
    assert list(listed(scene)) == moves


def test_a_red_leaf_gives_the_distance_from_the_camp():
    scene = race(turn="goblins", goblin1="leaf12").play(1)
    assert facts(scene)["go goblin1 leaf13"]["distance"] == 48


def test_a_choice_of_opponent_says_who_has_the_guide():
    scene = race(3, turn="goblins", guide="mallory").play(5, "go goblin1 print5")
    assert [f["has_guide"] for f in facts(scene).values()] == [False, True]


def test_pressing_a_square_means_the_nearest_goblins_walk_or_staying():
    assert attempt(search().play(1).own_view, "e5") == "stay"
    scene = race(3, turn="goblins", goblin2="print30").play(1)
    assert attempt(scene.own_view, "print33") == "go goblin2 print33"


@pytest.mark.parametrize(
    ("effect", "players", "action", "count"),
    [
        ("swarm", 4, "forward", 6),
        ("muster", 2, "forward", 2),
        ("muster", 4, "take", 2),
        ("rally", 2, "forward", 2),
        ("rally", 3, "rally", 2),
        ("to-swords", 2, "to-swords", 4),
        ("disarm", 2, "disarm", 0),
        ("combat", 2, "keep", 1),
    ],
)
def test_a_drawn_card_says_only_what_it_does_now(effect, players, action, count):
    scene = race(players, turn="goblins", draw=card(effect, 2)).play(1, "go goblin1 print1")
    drawn = scene.match.rules.frame()["drawn"][-1]
    assert (drawn["action"], drawn["count"]) == (action, count)
    assert drawn["id"] == (None if effect == "combat" else effect)


def test_each_frame_already_shows_what_its_event_did():
    steps = played(3, players=3)
    rules = next(steps).rules
    seen = []
    rules.log.on_event = lambda _: seen.append((rules.log.seen_by(None)[-1], rules.frame()))
    list(steps)
    assert {"guide", "walk", "cover", "strike"} <= {event["kind"] for event, _ in seen}
    for event, frame in seen:
        match event["kind"]:
            case "guide":
                assert frame["guide"] == event["holder"]
            case "walk":
                assert frame["figures"][event["figure"]]["square"] == event["path"][-1]
            case "cover" | "hide":
                assert not any(frame["tokens"].values())
            case "strike":
                assert len(frame["fight"]["cards"]) % 2 == 1
