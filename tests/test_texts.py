"""No message is missing and none is unused, in any language.

Each game's own tests compare its families of messages with its cards, events and reasons.
"""

import json
import re
import subprocess
from functools import cache
from importlib import import_module
from pathlib import Path

import pytest
from fluent.syntax import ast, serialize

from game import errors, registry
from game.presenter.text import say
from tests.messages import LANGUAGES, WEB, family, messages
from tests.presenting import all_that_is_shown, formatted
from tools.environment import NODE, ROOT
from tools.games.folders import game_folders
from tools.protocol.catalogue import page_games
from tools.site.pages import Pages

GAMES = page_games()
# The page never shows these: no press leads to them, or it deals with them itself.
UNTRANSLATED = {"link-behind", "malformed-move", "no-match", "not-over", "unknown-seat"}
# Families of messages that another test compares exactly with the rules' own list.
NAMED_BY_THE_RULES = (
    *("refusal-", "card-", "focus-group-", "focus-reason-", "focus-rank-", "focus-goal-"),
    "focus-pair-",
    *("focus-case-", "focus-story-", "focus-solution-", "focus-chapter-", "spiderwick-card-"),
    *("spiderwick-event-", "spiderwick-hint-", "spiderwick-square-", "spiderwick-action-"),
)
# Families whose endings a script chooses, and the part of web/ that names each ending.
NAMED_BY_SCRIPTS = {
    "player-file-": "platform",
    "offline-": "platform/offline",
    "kind-": "app/home",
    "page-": "app/home",
    "face-": "platform/ui",
    "level-": "generated",
    "pace-": "table/pace.js",
    "setting-": "platform/settings",
    "live-camera-": "app/live",
    "live-sign-": "app/live",
    "live-trouble-": "app/live",
    "live-reply-": "app/live",
    "live-ended-": "app/live",
    "maker-theme-": "games/focus/decks",
    "deck-problem-": "games/focus/decks",
    "librarians-source-": "platform/settings",
    "librarians-mistake-": "platform/settings",
    "librarians-check-": "pages/librarians",
    "librarians-with-": "pages/librarians",
    "librarians-scan-": "pages/librarians",
}
# Every game has these.
OF_EACH_GAME = ("title", "tagline", "aim-1", "aim-2", "aim-3")
# A game's page shows these where there are any.
OF_EACH_GAME += ("age", "players", "duration", "with-computer", "side-jared", "side-goblins")
OF_EACH_GAME += ("album-children", "album-goblins")


@cache
def words_in(path, suffixes=(".js", ".py", ".txt", ".json")):
    files = [file for file in (path, *path.rglob("*")) if file.suffix in suffixes]
    texts = (file.read_text(encoding="utf-8") for file in files if ".test." not in file.name)
    return set(re.findall(r"[\w-]+", "\n".join(texts)))


@cache
def used():
    """What presenters say in random matches, what the pages are built from, and what code names."""
    texts, _ = all_that_is_shown(0)
    said = set(re.findall(r'"id": "([\w-]+)', json.dumps(texts)))
    named = words_in(WEB) | words_in(ROOT / "game")
    named |= {f"{name}-{ending}" for name in GAMES for ending in OF_EACH_GAME}
    named.add("deck-problem-encoding")  # The reader of all files names that problem.
    for prefix, part in NAMED_BY_SCRIPTS.items():
        named |= {prefix + word for word in words_in(WEB / part)}
    return said | named | set(Pages(WEB, game_folders()).needs().messages)


def variables(message):
    """Without their forms, as in `$card-acc`."""
    return set(re.findall(r"\$(\w+)", serialize(ast.Resource([message]))))


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_every_message_and_asks_for_no_other_value(language):
    english, other = messages("en"), messages(language)
    assert other.keys() == english.keys()
    for name, message in english.items():
        assert {a.id.name for a in message.attributes} <= {
            a.id.name for a in other[name].attributes
        }
        assert variables(other[name]) <= variables(message), name


def test_every_message_that_a_script_names_exists():
    scripts = (file.read_text(encoding="utf-8") for file in WEB.rglob("*.js"))
    named = set(re.findall(r'(?:\bt\(|label"?: |\{ id: (?=.*args))"([\w-]+)', "\n".join(scripts)))
    assert len(named) > 100
    assert named - messages("en").keys() == set()


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2))])
def test_all_that_random_matches_say_is_formatted_in_every_language(seed):
    texts, _ = all_that_is_shown(seed)
    assert len(texts) > 2000
    for language, sentences in formatted(texts, LANGUAGES).items():
        assert [s for s in sentences if re.search(r"[{}$]|undefined|\bnull\b", s)] == [], language


def test_a_message_or_an_argument_that_is_missing_is_found_out():
    for text in (say("no-such-message"), say("turn-of"), say("focus-take-sure", card="no article")):
        with pytest.raises(AssertionError):
            formatted([text], ["en"])


def test_every_picture_that_random_matches_show_exists():
    _, shown = all_that_is_shown(0)
    script = """
        import { addPictures } from "./tools/site/pictures.js";
        const [site, [game, folder]] = [new Map(), process.argv.slice(1)];
        await addPictures(site, game, folder);
        console.log([...site.keys()].join("\\n"));"""
    folders = {name: WEB / "games" / name for name in GAMES} | {"thimble": ROOT / "tests/thimble"}
    for name, folder in folders.items():
        command = [*NODE, "--input-type=module", "--eval", script, name, folder]
        files = subprocess.check_output(command, cwd=ROOT, text=True).split()
        # A deck's own pictures, from 1001, are not the game's.
        wanted = {
            each for game, each in shown if game == name and not re.fullmatch(r"1\d{3}", each)
        }
        assert wanted - {Path(file).stem for file in files} == set() != wanted


def test_every_message_is_used():
    names = [name for name in messages("en") if not name.startswith(NAMED_BY_THE_RULES)]
    assert [name for name in names if name not in used()] == []


def test_each_refusal_of_the_rules_has_its_message():
    own = (import_module(registry.MODULES[name]).REFUSALS for name in GAMES)
    assert family("refusal-") == set(errors.CODES).union(*own) - UNTRANSLATED
