"""A scene in words, for those who cannot see it."""

from game.presenter.scene import Scene, Zone
from game.presenter.text import Text, listed, say
from game.presenter.words import Section


def scene_in_words(scene: Scene) -> list[Section]:
    return [_zone(zone) for zone in scene["zones"]]


def _zone(zone: Zone) -> Section:
    names = [piece["name"] if piece else say("empty-place") for piece in zone["pieces"]]
    if not names:
        return {"title": zone["name"], "text": zone.get("if_empty", say("empty-place"))}
    if "columns" not in zone:
        return {"title": zone["name"], "text": listed(names)}
    columns = zone["columns"]
    rows: list[list[Text]] = [["", *range(1, columns + 1)]]
    for row, first in enumerate(range(0, len(names), columns), 1):
        rows.append([row, *names[first : first + columns]])
    return {"title": zone["name"], "rows": rows}
