"""Every way in which the package refuses something."""

QUOTE_LENGTH = 60

# The codes that any game can meet. Each game lists its own, which begin with its name, in REFUSALS.
CODES = (
    *("unknown-game", "unknown-option", "bad-value", "options-clash"),
    *("seat-count", "message-seats", "no-match", "not-over"),
    *("malformed-move", "unknown-seat", "not-your-turn", "too-late", "match-over", "illegal-move"),
    *("damaged-save", "save-bad-move", "save-too-large", "save-encoding", "newer-save"),
    *("bad-link", "several-links", "link-behind", "link-diverged"),
)


class GameError(ValueError):
    """A refusal. `code` and `details` let a page say it in the player's language."""

    def __init__(self, code: str, message: str = "", **details: str | int) -> None:
        super().__init__(message or code)
        self.code = code
        self.details = details


class OptionError(GameError):
    """An unknown game, option, level or seed."""


class MalformedMoveError(GameError):
    """Text that is not a move of this game at all."""


class IllegalMoveError(GameError):
    """A well-formed move that this seat may not play now."""


class SaveError(GameError):
    """A save that is damaged, too large or from a newer release."""


class LinkError(SaveError):
    """A link that holds no match, or not the next step of this one."""


def quote(value: object) -> str:
    """A stranger's value, made short and printable enough for a message."""
    try:
        text = str(value)
    except ValueError:  # Python refuses to print a huge integer.
        return "…"
    shown = "".join(c if c.isprintable() else "\ufffd" for c in text[:QUOTE_LENGTH])
    return shown + "…" * (len(text) > QUOTE_LENGTH)
