import json

import pytest

import game
from game.log import KEPT
from game.spiderwick import GAME
from game.spiderwick.editions import EDITIONS
from game.spiderwick.preview import preview
from game.spiderwick.rules.cards import Effect
from tests.spiderwick.scenes import COMBAT, HIDING, Scene, found, played, race, search
from tests.spiderwick.twins import twin


def test_two_hidings_in_the_same_rooms_look_alike_to_all_but_the_goblins():
    one = Scene().play(HIDING).match
    other = Scene().play("hide attic library kitchen parlour").match
    for seat in ("jared", None):
        assert json.dumps(one.view(seat)) == json.dumps(other.view(seat))
    assert one.view("goblins") != other.view("goblins")


def test_a_twin_really_differs_in_its_secrets():
    match = search().match
    assert twin(match, "jared").view("goblins")["tokens"] != match.view("goblins")["tokens"]
    match = next(m for m in played(1, players=4) if m.view(None)["hands"]["goblins"])
    assert twin(match, None).view("goblins")["cards"] != match.view("goblins")["cards"]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_view_changes_when_only_secrets_do(players):
    for match in played(players, players=players):
        if len(match.moves) % 5 == 1:
            for seat in (*match.seats, None):
                assert json.dumps(twin(match, seat).view(seat)) == json.dumps(match.view(seat))


@pytest.mark.parametrize(
    ("seat", "colours"), [("jared", ["green"]), ("goblins", ["blue"]), (None, ["blue", "green"])]
)
@pytest.mark.parametrize(("edition", "shown_by"), [(1, ()), (2, ("strike", "parry"))])
def test_the_other_sides_combat_faces_stay_hidden(seat, colours, edition, shown_by):
    piles = EDITIONS[edition].cards
    faces = [card.id for c in colours for card in piles[c] if card.effect is Effect.COMBAT]
    for match in played(5, players=4, edition=edition):
        view = match.view(seat)
        view["log"] = [event for event in view["log"] if event["kind"] not in shown_by]
        text = json.dumps(view)
        assert not [face for face in faces if face in text]


@pytest.mark.parametrize("seed", range(6))
def test_all_through_a_match(seed):
    """The log keeps up, no card is lost, and moves, previews and hints agree."""
    logged = 0
    for match in played(seed, "easy", players=2 + seed % 3):
        view = match.view(match.to_move[0] if match.to_move else None)
        latest = max((event["n"] for event in view["log"]), default=0)
        assert latest - logged <= KEPT
        logged = latest
        in_piles = sum(sum(pile.values()) for pile in view["piles"].values())
        assert in_piles + sum(view["hands"].values()) == 50
        moves = view["legal"]
        assert all(match.rules.MOVE.fullmatch(move) for move in moves)
        assert not any(other.startswith(move + " ") for move in moves for other in moves)
        assert list(json.loads(json.dumps(preview(view)))) == moves
        assert GAME.hint(view)["move"] in (moves or [None])
    assert game.load(match.save()).view(None) == match.view(None)


def test_a_preview_gives_the_path_and_what_waits_on_the_square():
    scene = race(jared="print12", goblin1="print11").play(1)
    leads = preview(scene.own_view)
    assert leads["go print13"]["result"] == "red-print"
    assert leads["go print11"] == {
        "steps_to": None,
        "result": "meeting",
        "figure": "jared",
        "square": "print11",
        "path": ["print12", "print11"],
        "distance": 9 + 24,
        "nearer": False,
        "opponents": ["goblin1"],
    }


@pytest.mark.parametrize(
    ("scene", "move", "result"),
    [
        (search().play(2), "go d4", "token"),
        (search().play(2), "go f4", "walk"),
        (search().play(2, "go d4", "turn attic", 1, 3), "stay", "retry"),
        (found().play(1, 4), "go leaf0", "leave"),
        (race().play(5), "go leaf5", "swords"),
        (race(jared="leaf47").play(5), "go leaf48", "win"),
        (race(turn="goblins", goblin1="leaf12").play(1), "go goblin1 leaf13", "red-leaf"),
    ],
)
def test_a_preview_names_the_result(scene, move, result):
    assert preview(scene.own_view)[move]["result"] == result


def test_a_preview_counts_the_card_that_is_still_to_be_parried():
    scene = race(hands={"goblins": 1}, draw=COMBAT).play(5, "go leaf5", "attack goblin1", "fight")
    assert preview(scene.own_view)["fight"]["favourite"] == "goblins"
    scene = race(hands={"jared": 1, "goblins": 1}, draw=COMBAT)
    scene.play(5, "go leaf5", "attack goblin1", "fight")
    assert preview(scene.own_view)["fight"]["favourite"] == "children"


def test_a_refusal_never_depends_on_a_secret():
    def code(match, move):
        try:
            match.check(match.to_move[0], move)
        except game.IllegalMoveError as error:
            return error.code
        return None

    moves = ["roll", "stay", "stop", "fight", "cage", "turn attic", "turn cellar", "give simon"]
    moves += [
        "go b2",
        "go leaf0",
        "go print48",
        "go goblin1 b2",
        "go goblin2 leaf9",
        "attack jared",
    ]
    for match in played(2, "easy", players=3):
        if match.to_move and len(match.moves) % 3 == 0:
            other = twin(match, None)
            assert [code(match, move) for move in moves] == [code(other, move) for move in moves]
