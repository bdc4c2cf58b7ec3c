"""Writes, from the rules, the files through which the page knows them."""

import json
from importlib import import_module
from typing import Any, cast

from game import registry, views
from game.session import protocol
from tools.protocol.catalogue import catalogue, page_games
from tools.protocol.schema import schemas
from tools.protocol.typescript import Writer

# The types that a game's views.py names, in the order of the parameters of `Screen`.
SCREEN_PARTS = ("View", "Frame", "Facts", "Hint", "Account")


def files() -> dict[str, str]:
    """Each generated file, and what it should hold."""
    shared = Writer()
    texts = {"protocol.d.ts": shared.declare(views, protocol)}
    for name in page_games():
        module, title = import_module(f"{registry.MODULES[name]}.views"), name.title()
        parts = [
            title + part if hasattr(module, title + part) else "never" for part in SCREEN_PARTS
        ]
        texts[f"{name}/protocol.d.ts"] = (
            'import type { Screen } from "../protocol.js";\n\n'
            f"{Writer().declare(module)}\n"
            f"export type {title}Screen = Screen<{', '.join(parts)}>;\n"
        )
        types = tuple(getattr(module, title + part, None) for part in SCREEN_PARTS)
        texts[f"{name}/schema.js"] = schemas({"screen": cast(Any, protocol.Screen)[types]})
    messages = {"guestMessage": protocol.GuestMessage, "hostMessage": protocol.HostMessage}
    # A screen is then checked against its own game's schema.
    texts["live-schema.js"] = schemas(messages, unchecked=[protocol.AnyScreen])
    texts["catalogue.js"] = catalogue()
    # Apart from the catalogue, for the pages that need nothing else of the games.
    texts["game-names.js"] = f"export const GAME_NAMES = {json.dumps(page_games())};\n"
    return texts
