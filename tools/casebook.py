"""The page's copy of Focus's casebook, which it shows before Python has started."""

import json

from game.focus.rules.casebook import CASEBOOK
from game.focus.rules.cases import CASES


def source() -> str:
    cases = (
        {
            "name": name,
            "chapter": case.chapter.name,
            "cover": case.cover,
            "isMilestone": name in CASES,
            "goals": [{"goal": goal, "count": count} for goal, count in case.goals],
        }
        for name, case in CASEBOOK.items()
    )
    return f"export const CASES = {json.dumps(list(cases))};\n"
