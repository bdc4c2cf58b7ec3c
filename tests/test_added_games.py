"""What the build makes of a game's folder, and what it says of a mistake there."""

import re
import shutil

import pytest

from game import registry
from tests.added_game import ENGLISH, write_game
from tools.environment import WEB, SetupError
from tools.games.added import registered
from tools.games.folders import game_folders
from tools.site import runtime
from tools.site.pages import Pages
from tools.texts import with_fallbacks

RULES = '{% extends "pages/_layout.html" %}{% set title = "Cups" %}{% block content %}'


@pytest.fixture
def folder(tmp_path):
    return write_game(tmp_path / "anywhere")


def pages_with(folder):
    with registered([folder]):
        pages = Pages(WEB, game_folders())
    pages.needs()
    return pages


def test_a_game_is_registered_for_one_build_alone(folder):
    with registered([folder, folder]):
        assert [game.name for game in game_folders()] == ["focus", "spiderwick", "three-cups"]
    assert "three-cups" not in registry.MODULES


def test_a_game_has_only_what_its_folder_holds(folder):
    game = pages_with(folder).games[-1]
    assert not (game.has_rules or game.has_real_box or game.has_aim)
    (folder / "rules.html").touch()
    (folder / "pictures").mkdir()
    for number in (1, 2, 3):
        (folder / f"pictures/aim-{number}.svg").touch()
    assert game.has_rules and game.has_aim


def test_a_message_that_a_language_lacks_comes_from_one_that_has_it(folder):
    texts = pages_with(folder).texts
    assert texts.format("fr", "three-cups-title") == "Trois gobelets"
    assert texts.format("fr", "three-cups-tagline") == "Find the thimble."
    assert texts.format("de", "three-cups-title") == "Three cups"


def test_a_game_needs_no_english(folder):
    (folder / "texts/en").rename(folder / "texts/it")
    assert pages_with(folder).texts.format("en", "three-cups-tagline") == "Find the thimble."


def test_a_whole_language_loads_no_other():
    files = game_folders()[0].play_texts()
    assert {file.parent.name for file in with_fallbacks(files, "de")} == {"de"}


def test_texts_saved_on_windows_read_the_same(folder):
    (folder / "texts/en/box.ftl").write_text(ENGLISH, encoding="utf-8-sig", newline="\r\n")
    assert pages_with(folder).texts.format("en", "three-cups-title") == "Three cups"


def test_the_wheel_gets_the_python_of_a_game_but_not_its_tests(folder):
    (folder / "test_cups.py").touch()
    sources = runtime.rules_sources({"three-cups": folder})
    assert "game/added/three-cups/rules/__init__.py" in sources
    assert not [path for path in sources if "test_" in path or path.endswith(".ftl")]
    assert sources["game/added/__init__.py"] == b"NAMES = ('three-cups',)\n"
    assert "fractions" in runtime.library_modules(sources)


@pytest.mark.parametrize(
    ("file", "content", "said"),
    [
        ("__init__.py", None, "has no __init__.py"),
        ("__init__.py", "game = 1", "must set GAME"),
        ("__init__.py", "from game.focus import GAME", "a game named 'focus' already"),
        ("__init__.py", "\n1 / 0", '__init__.py", line 2'),
        ("__init__.py", "def (", "SyntaxError"),
        ("texts", None, "three-cups-seat-hider = …"),
        ("texts/en/box.ftl", ENGLISH + "oops\n", "box.ftl, line 5"),
        ("texts/en/box.ftl", ENGLISH + "play = Go\n", 'the message "play" is already in'),
        ("texts/en/play.ftl", "three-cups-title = Again\n", "is already in"),
        ("texts/en/play.ftl", "three-cups-caf\xe9".encode("cp1252"), "is not in UTF-8"),
        ("texts/english/box.ftl", ENGLISH, "none of the site's languages: fr, en, de, it"),
        ("pictures/cover.png", "", "a picture must be an .svg file"),
        ("pictures/cover.svg", "<svg><g></svg>", "is not valid SVG: mismatched tag: line 1"),
        ("pictures/cover.svg", "<svg/>", "must start with <svg xmlns="),
        ("pages/privacy.html", "", "the site has a page privacy already"),
        ("rules.html", RULES + '{{ t("absent") }}{% endblock %}', 'no message "absent"'),
        ("rules.html", RULES + '{{ t("pad-round") }}{% endblock %}', "Unknown external: round"),
        ("rules.html", "\n{% if %}", "rules.html, line 2"),
    ],
)
def test_a_mistake_in_the_folder_is_named(folder, file, content, said):
    path = folder / file
    path.parent.mkdir(exist_ok=True)
    if content is None:
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    else:
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    with pytest.raises(SetupError, match=re.escape(said)):
        pages_with(folder)
    assert "three-cups" not in registry.MODULES
