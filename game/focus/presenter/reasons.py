"""Why a card should be chosen, or what links a clue to its secret."""

from collections.abc import Mapping
from typing import Any

from game.focus.presenter.cards import in_sentence
from game.presenter.text import Text, say, sentences

# A hint, an explained clue or a tell.
Choice = Mapping[str, Any]


def reason_text(choice: Choice) -> Text:
    reason, forms = choice["reason"], _forms(choice)
    own = f"focus-reason-{reason}"
    if not choice.get("group"):
        return sentences(say(f"{own}.{_safety(choice)}" if _safety(choice) else own, **forms))
    if reason == "goes-with":
        return sentences(say(f"{own}.named", **forms))
    pointing = say(own, **forms) if reason == "point" else None
    return sentences(pointing, say("focus-named-link", **forms))


def own_reason_text(choice: Choice) -> Text:
    """As a computer says it of a card that it took."""
    if choice["reason"] not in ("safe", "decoy"):
        return reason_text(choice)
    form = f"mine-{_safety(choice)}" if _safety(choice) else "mine"
    return say(f"focus-reason-{choice['reason']}.{form}", **_forms(choice))


def _forms(choice: Choice) -> dict[str, Text]:
    forms = {role: in_sentence(choice[role]) for role in ("card", "secret") if choice.get(role)}
    if group := choice.get("group"):
        forms["link"] = say(f"focus-group-{group}")
    return forms


def _safety(choice: Choice) -> str:
    """Why a card that is no clue was safe to take, if it was."""
    return "side" if choice.get("at_side") else "sure" if choice.get("sure") else ""
