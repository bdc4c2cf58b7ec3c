"""The check of scripts and styles against the oldest browsers."""

import pytest

from tools.old_browsers import problems

OWN_SHARE = "class Navigation {\n  share() {\n  }\n}\n"


def check(folder, name, text, **harmless):
    (folder / name).write_text(text)
    return problems(folder, {k: {"reason": why, "files": [name]} for k, why in harmless.items()})


@pytest.mark.parametrize(
    ("name", "text", "lack"),
    [
        ("a.css", "@media print { p:has(b) { color: red } }", "selector has"),
        ("a.css", "p { color: light-dark(red, blue) }", "function light-dark"),
        ("a.css", "p { field-sizing: content }", "property field-sizing"),
        ("a.js", 'page.querySelector("p:has(b)");', "selector has"),
        ("a.js", "/** @type {Map} */ const m = Map.groupBy(a, b);", "member groupBy"),
        ("a.js", "new Set(a).union(b);", "member union"),
        ("a.js", "new URLPattern(a);", "class URLPattern"),
        ("a.js", f"{OWN_SHARE}navigator.share(a);", "member share"),
    ],
)
def test_a_lack_is_named(tmp_path, name, text, lack):
    (problem,) = check(tmp_path, name, text)
    assert f"the {lack} is unknown to" in problem


def test_our_own_names_and_guarded_uses_pass(tmp_path):
    (tmp_path / "own.js").write_text(OWN_SHARE)
    text = 'import { Navigation } from "./own.js";\nnew Navigation().share(...bytes.at(0));'
    assert check(tmp_path, "a.js", f"{text}\nnavigator.share?.(a); // a.union(b)") == []


def test_an_excuse_needs_a_reason_and_a_use_and_never_covers_a_selector(tmp_path):
    assert check(tmp_path, "a.css", "p { resize: both }", resize="It scrolls.") == []
    assert check(tmp_path, "a.css", "p { resize: both }", resize="")
    assert "off the list" in check(tmp_path, "a.css", "p { color: red }", resize="It scrolls.")[0]
    assert "selector has" in check(tmp_path, "a.css", "p:has(b) { top: 0 }", has="Please.")[0]
