"""What a device keeps of its own when the partner's reply comes."""

import json

from game.session import records
from game.session.address import new_session
from game.session.service import Service


def test_a_reply_undoes_neither_a_changed_name_nor_a_result_that_was_read():
    session = new_session({"game": "focus", "seats": "human,away", "mode": "sherlock", "seed": "1"})
    match = session.match
    while not match.view(None)["scores"]:
        match.play(match.to_move[0], match.legal(match.to_move[0])[0])
    session.rename({"holmes": "Zoe", "watson": "Léo"})
    received = records.write(session)
    session.rename({"holmes": "Zoé", "watson": ""})
    held, service = records.write(session), Service()

    unread = service.handle({"do": "resume", "record": held})["saved"]["memory"]
    memory = service.handle({"do": "carry_on"})["saved"]["memory"]
    assert memory["result_read"] > unread["result_read"]

    saved = service.handle({"do": "extend", "held": held, "received": received, "memory": memory})
    assert [seat["name"] for seat in json.loads(saved["record"])["table"]["seats"]] == [
        "Zoé",
        "Léo",
    ]
    assert saved["memory"] == memory
