"""Each card's colours, measured from its picture."""

# Only regenerating the table needs these libraries, so a checkout does not install them.
# mypy: disable-error-code="import-not-found"

import colorsys
import io
import json
from collections import Counter
from pathlib import Path

import resvg_py
from PIL import Image

from tools.likeness.labels import Profile

ICONS = Path(__file__).parents[2] / "web/games/focus/pictures.json"
HUES = ((14, "red"), (36, "orange"), (66, "yellow"), (170, "green"), (245, "blue"), (310, "purple"))


def colour_name(red: int, green: int, blue: int) -> str:
    """What a child would call this colour."""
    hue, saturation, value = colorsys.rgb_to_hsv(red / 255, green / 255, blue / 255)
    name = next((name for limit, name in HUES if hue * 360 < limit), "red")
    if value < 0.3:
        return "black"
    if saturation < 0.18:
        return "white" if value > 0.88 else "grey"
    if name in ("red", "orange") and saturation < 0.68 and value < 0.72:
        return "brown"
    if name == "orange" and (saturation < 0.68 or value < 0.85):
        return "tan"
    return "pink" if name == "red" and saturation < 0.6 else name


def colours(icon_set: Path) -> list[Profile]:
    """In the deck's order, the share of each picture that each colour covers."""
    drawings = json.loads(icon_set.read_text(encoding="utf-8"))["icons"]
    profiles = []
    pictures = json.loads(ICONS.read_text(encoding="utf-8"))
    for icon in (icon for name, icon in pictures.items() if name.isdigit()):
        body = drawings[icon.partition(":")[2]]["body"]
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128">{body}</svg>'
        png = bytes(resvg_py.svg_to_bytes(svg_string=svg, width=64, height=64))
        data = Image.open(io.BytesIO(png)).convert("RGBA").tobytes()
        pixels = (data[start : start + 4] for start in range(0, len(data), 4))
        counts = Counter(colour_name(*pixel[:3]) for pixel in pixels if pixel[3] > 200)
        profiles.append({name: count / counts.total() for name, count in counts.items()})
    return profiles


def overlap(one: Profile, other: Profile) -> float:
    """From 0 to 1. Squared, because a shared patch of colour goes unnoticed."""
    return sum(min(share, other.get(name, 0)) for name, share in one.items()) ** 2
