"""Who sits in a seat."""

import re
import unicodedata
from dataclasses import dataclass
from enum import StrEnum

from game.errors import OptionError, quote
from game.rules import LEVELS

MAX_NAME_LENGTH = 20

# Listed, because str.isprintable also refuses joiners, and every emoji newer than this Python.
_UNWANTED = re.compile(
    r"[\x00-\x1f\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f"
    r"\ud800-\uf8ff\ufeff\ufff9-\ufffb\ufffe\uffff]"
)
# Joiners, skin tones and the tags of a flag.
_PART_OF_EMOJI = re.compile(r"[\u200d\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")


class Kind(StrEnum):
    HUMAN = "human"
    COMPUTER = "computer"
    AWAY = "away"  # A person on another device, playing by message.
    REMOTE = "remote"  # A person on another device, playing live.


@dataclass(frozen=True)
class Player:
    kind: Kind
    level: str = "normal"
    seed: int = 0
    name: str = ""

    def fields(self) -> dict[str, str | int]:
        if self.kind is Kind.COMPUTER:
            return {"kind": "computer", "name": self.name, "level": self.level, "seed": self.seed}
        return {"kind": self.kind.value, "name": self.name}


def seat_player(kind: object, level: object, seed: object, name: object) -> Player:
    """A player from a stranger's values."""
    for what, value, valid in (
        ("seats", kind, kind in tuple(Kind)),
        ("level", level, level in LEVELS),
        ("seed", seed, type(seed) is int and abs(seed) < 1 << 64),
        ("name", name, isinstance(name, str)),
    ):
        if not valid:
            message = f"{quote(value)!r} is not a possible value of {what}"
            raise OptionError("bad-value", message, name=what, value=quote(value))
    assert isinstance(seed, int)
    return Player(Kind(str(kind)), str(level), seed, tidy_name(str(name)))


def tidy_name(name: str) -> str:
    """One short line, without the invisible characters that could reorder a sentence."""
    line = " ".join(_UNWANTED.sub("", " ".join(name[:200].split())).split())
    line = unicodedata.normalize("NFC", line)
    end = MAX_NAME_LENGTH
    while 0 < end < len(line) and (_is_attached(line[end]) or line[end - 1] == "\u200d"):
        end -= 1  # Not through the middle of a letter or an emoji.
    short = line[:end].strip()
    return short if short.strip("\u200c\u200d ") else ""


def _is_attached(character: str) -> bool:
    is_mark = unicodedata.category(character).startswith("M")
    return is_mark or bool(_PART_OF_EMOJI.match(character))
