"""The pictures, and their names and reasons in every language."""

import json
import re
from pathlib import Path

import pytest

from game.focus import DECK
from game.focus.rules.cases import CASES

WEB = Path(__file__).parents[2] / "web/games/focus"
FORMS = {"en": ["the"], "fr": ["the"], "de": ["the", "acc", "dat"], "it": ["the", "to"]}


def text(language: str, name: str) -> str:
    return (WEB / "texts" / language / f"{name}.ftl").read_text(encoding="utf-8")


def test_the_deck_is_168_different_things() -> None:
    assert list(DECK) == [card.number for card in DECK.values()] == list(range(1, 169))
    assert len({card.name for card in DECK.values()}) == 168


def test_every_card_has_a_picture_of_its_own() -> None:
    icons = json.loads((WEB / "pictures.json").read_text(encoding="utf-8"))
    icons = {name: icon for name, icon in icons.items() if name.isdigit()}
    assert list(icons) == [str(number) for number in DECK]
    assert len(set(icons.values())) == 168


@pytest.mark.parametrize(
    ("case", "name"), [("scarlet", "rose"), ("four", "map"), ("pips", "orange"), ("hound", "dog")]
)
def test_a_case_holds_what_its_title_promises(case: str, name: str) -> None:
    assert name in {DECK[number].name for number in CASES[case]}


@pytest.mark.parametrize("language", FORMS)
def test_every_card_has_a_name_of_its_own_in_every_form(language: str) -> None:
    forms = "".join(rf"\n    \.{form} = .+" for form in FORMS[language])
    names = dict(re.findall(rf"^card-(\d+) = (.+){forms}", text(language, "cards"), re.MULTILINE))
    assert list(names) == [str(number) for number in DECK]
    assert len(set(names.values())) == 168


def test_the_page_and_the_package_agree_on_the_english_names() -> None:
    names = re.findall(r"^card-\d+ = (.+)", text("en", "cards"), re.MULTILINE)
    assert names == [card.name for card in DECK.values()]
