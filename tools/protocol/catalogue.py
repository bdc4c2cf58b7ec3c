"""What the first screen knows of each game before Python has started."""

import json
from typing import Any

import game
from game import registry
from game.options import Choice
from game.rules import LEVELS, Game
from tools.environment import WEB


def page_games() -> list[str]:
    """The games that the page shows."""
    return [name for name in registry.MODULES if (WEB / "games" / name / "box.html").exists()]


def catalogue() -> str:
    """The text of web/generated/catalogue.js."""
    names = page_games()
    imports = "".join(f'import {name} from "../games/{name}/box.js";\n' for name in names)
    entries = "".join(
        f"  {{ parts: {name}, ...{json.dumps(_entry(registry.find(name)))} }},\n" for name in names
    )
    return (
        f"{imports}\nexport const LEVELS = {json.dumps(LEVELS)};\n\n"
        '/** @type {import("../platform/types.js").CatalogueEntry[]} */\n'
        f"export const CATALOGUE = [\n{entries}];\n"
    )


def boards() -> str:
    """Only the page that plays imports it, so each is bundled once."""
    loaders = "".join(
        f'  {name}: {{ board: () => import("../games/{name}/board.js"), '
        f'schema: () => import("./{name}/schema.js") }},\n'
        for name in page_games()
    )
    return (
        '/** @type {import("../platform/types.js").Boards} */\n'
        f"export const BOARDS = {{\n{loaders}}};\n"
    )


def _entry(found: Game[Any]) -> dict[str, object]:
    players = found.options.get("players")
    counts = players.values if isinstance(players, Choice) else ()
    seatings = [game.new(found.name, 1, players=count).seats for count in counts]
    return {
        "name": found.name,
        "seatings": seatings or [game.new(found.name, 1).seats],
        "fields": [
            {
                "label": question.label,
                "choices": [
                    {"label": label, "parameters": dict(parameters)}
                    for label, parameters in question.answers.items()
                ],
            }
            for question in found.questions
        ],
        "edition": found.edition,
        "byMessage": found.by_message,
        "offersLevels": found.offers_levels,
    }
