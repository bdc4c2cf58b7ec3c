from tools.web_imports import faults

IMPORTS = {
    "platform/up.js": "../table/a.js",
    "games/chess/rival.js": "../go/a.js",
    "games/chess/all.js": "../games.js",
    "pages/prying.js": "../games/go/a.js",
    "app/down.js": "../games/games.js",
    "games/go/own.js": "../../generated/go/a.js",
}


def faults_of(root, imports):
    for name, target in imports.items():
        file = root / "web" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f'import "{target}";')
        imported = (file.parent / target).resolve()
        imported.parent.mkdir(parents=True, exist_ok=True)
        imported.touch()
    return faults(root)


def test_each_rule_names_the_import_that_breaks_it(tmp_path):
    assert sorted(faults_of(tmp_path, IMPORTS)) == [
        "no-game-imports-another: web/games/chess/rival.js imports web/games/go/a.js",
        "only-a-game-names-its-files: web/pages/prying.js imports web/games/go/a.js",
        "platform-imports-only-from-below: web/platform/up.js imports web/table/a.js",
        "the-list-of-games-is-above-them: web/games/chess/all.js imports web/games/games.js",
    ]


def test_a_circle_may_pass_through_files_and_folders(tmp_path):
    circle = {"platform/store/a.js": "../address.js", "platform/address.js": "./store/b.js"}
    [fault] = faults_of(tmp_path, circle)
    assert fault.startswith("no-circle:")
    assert "web/platform/store imports web/platform/address.js" in fault
