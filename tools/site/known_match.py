"""The match that "Try this device" plays again, on the technician's page."""

import json
from functools import cache

from game.session.address import new_session
from game.session.records import write

PARAMETERS = {"game": "focus", "seats": "computer,computer", "seed": "4"}


@cache
def known_match() -> str:
    session = new_session(PARAMETERS)
    while session.automatic():
        session.advance()
    return json.dumps({"parameters": PARAMETERS, "moves": json.loads(write(session))["moves"]})
