"""No message is missing and none is unused, in any language.

Each game's own tests compare its families of messages with its cards, events and reasons.
"""

import json
import re
from functools import cache
from importlib import import_module

import pytest

from game import errors, registry
from tests.messages import LANGUAGES, WEB, family, messages
from tools.games.folders import game_folders
from tools.protocol.catalogue import page_games
from tools.site.pages import Pages

GAMES = page_games()
# The page never shows these: no press leads to them, or it deals with them itself.
UNTRANSLATED = {"link-behind", "malformed-move", "no-match", "not-over", "unknown-seat"}
# Families that a test compares exactly with the rules' own list.
NAMED_BY_THE_RULES = ("refusal-", "focus-group-")
SLOT = r"\$\{(?:[^{}]|\{[^{}]*\})*\}"


@cache
def source(*suffixes):
    parts = [part for part in WEB.iterdir() if part.name not in ("node_modules", "build")]
    files = [file for part in parts for file in (part, *part.rglob("*")) if file.suffix in suffixes]
    files = [file for file in files if ".test." not in file.name and "package" not in file.name]
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


@cache
def vocabulary():
    """What a template's slot can be filled with: the strings and keys that the page knows."""
    text = source(".js", ".html", ".ts", ".json")
    words = re.findall(r'"([\w-]+)"|\b(\w+)[:(]', text)
    return {quoted or key for quoted, key in words}


@cache
def templates():
    """Those that name messages, such as `pace-${name}`. A game's name alone is no family."""
    found = re.findall(rf"`((?:{SLOT})?[a-z]*-(?:[a-z-]|{SLOT})*)(?:\.[^`]*)?`", source(".js"))
    patterns = []
    for template in set(found):
        first, *rest = re.split(SLOT, template)
        fixed = re.sub(f"^({'|'.join(GAMES)})?-", "", "".join([first, *rest]))
        if rest and fixed.strip("-"):
            patterns.append(re.compile("(.+)".join([first, *rest])))
    return patterns


def is_known(text):
    """A number, a known word, or several of those joined by hyphens."""
    cuts = [at for at, letter in enumerate(text) if letter == "-"]
    is_word = text.isdigit() or text in vocabulary()
    return is_word or any(is_known(text[:at]) and is_known(text[at + 1 :]) for at in cuts)


@cache
def named_by_templates():
    return Pages(WEB, game_folders()).needs().messages


def is_used(name):
    if f'"{name}"' in source(".js", ".html") or name in named_by_templates():
        return True
    matches = (template.fullmatch(name) for template in templates())
    return any(all(map(is_known, match.groups())) for match in matches if match)


def variables(message):
    names = re.findall(r'"VariableReference".*?"name": "(\w+)"', json.dumps(message.to_json()))
    return {re.sub("(Acc|Dat|To)$", "", name) for name in names}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_every_message_and_asks_for_no_other_value(language):
    english, other = messages("en"), messages(language)
    assert other.keys() == english.keys()
    for name, message in english.items():
        assert {a.id.name for a in message.attributes} <= {
            a.id.name for a in other[name].attributes
        }
        assert variables(other[name]) <= variables(message), name


def test_every_message_named_in_the_page_exists():
    named = set(re.findall(r'(?:\bt\(|label"?: )"([\w-]+)', source(".js")))
    assert len(named) > 300
    assert named - messages("en").keys() == set()


def test_every_message_is_used():
    names = [name for name in messages("en") if not name.startswith(NAMED_BY_THE_RULES)]
    assert [name for name in names if not is_used(name)] == []


@pytest.mark.parametrize(
    "name", ["focus-nonsense", "spiderwick-nonsense", "pace-nonsense", "focus-seat-nonsense"]
)
def test_a_message_that_nothing_names_is_found_out(name):
    assert not is_used(name)


def test_each_refusal_of_the_rules_has_its_message():
    own = (import_module(registry.MODULES[name]).REFUSALS for name in GAMES)
    assert family("refusal-") == set(errors.CODES).union(*own) - UNTRANSLATED
