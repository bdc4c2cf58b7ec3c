"""Writes web/games/generated/, through which the page loads what is in each game's folder."""

import json
from collections.abc import Sequence
from pathlib import Path

from tools.environment import WEB
from tools.games.folders import GameFolder
from tools.texts import LANGUAGES, with_fallbacks

FOLDER = WEB / "games" / "generated"


def files(games: Sequence[GameFolder]) -> dict[Path, str]:
    return {FOLDER / "boxes.js": _boxes(games), FOLDER / "boards.js": _boards(games)}


def _boxes(games: Sequence[GameFolder]) -> str:
    imports, entries = "", ""
    for number, game in enumerate(games):
        entries += f'  "{game.name}": {{\n'
        entries += f"    texts: {_texts(game.box_texts())},\n"
        entries += f"    playTexts: {_texts(game.play_texts())},\n"
        if (game.folder / "box.js").exists():
            imports += f"import box{number} from {_specifier(game.folder / 'box.js')};\n"
            entries += f"    ...box{number},\n"
        entries += "  },\n"
    return (
        f'{imports}\n/** @type {{import("../../platform/types.js").Boxes}} */\n'
        f"export const BOX_PARTS = {{\n{entries}}};\n"
    )


def _boards(games: Sequence[GameFolder]) -> str:
    """Only the page that plays imports it, so each board is bundled once."""
    entries = ""
    for game in games:
        entries += f'  "{game.name}": {{\n'
        entries += f"    board: {_script(game.folder / 'board.js', '{}')},\n"
        entries += f'    schema: () => import("../../generated/{game.name}/schema.js"),\n'
        entries += "  },\n"
    return (
        '/** @type {import("../../platform/types.js").Boards} */\n'
        f"export const BOARDS = {{\n{entries}}};\n"
    )


def _script(file: Path, otherwise: str) -> str:
    if file.exists():
        return f"() => import({_specifier(file)})"
    return f"async () => ({{ default: {otherwise} }})"


def _texts(files: Sequence[Path]) -> str:
    cases = ""
    for code in LANGUAGES:
        imports = ", ".join(f"import({_specifier(file)})" for file in with_fallbacks(files, code))
        cases += f'\n      language === "{code}" ? [{imports}] :'
    return f"(language) =>{cases} []"


def _specifier(file: Path) -> str:
    if file.is_relative_to(FOLDER.parent):
        return json.dumps(f"../{file.relative_to(FOLDER.parent).as_posix()}")
    return json.dumps(file.as_posix())
