"""What every game says alike: whose turn it is, the curtain, and the link that must be sent."""

from typing import Any

from game.presenter.base import Presenter
from game.presenter.offers import Button
from game.presenter.text import Text, listed, say, sentences
from game.presenter.words import Curtain, Ending, Entry, Heading, Words

AnyPresenter = Presenter[Any, Any]


def words(presenter: AnyPresenter) -> Words:
    moment = presenter.moment
    ending = presenter.ending() if presenter.view["outcome"] else None
    curtain = _curtain(presenter, moment.curtain["seat"]) if moment.curtain else None
    told = (Entry(n=event["n"], text=presenter.narrate(event)) for event in presenter.log)
    return {
        "heading": _heading(presenter, ending),
        "prompt": curtain["look_away"] if curtain else _prompt(presenter, ending),
        "pictured": presenter.pictured(),
        "journal": [entry for entry in told if entry["text"]],
        "lessons": presenter.lessons() if moment.actor in moment.movers else [],
        "aside": presenter.aside(),
        "table": presenter.table(),
        "curtain": curtain,
        "ending": ending,
    }


def buttons(presenter: AnyPresenter) -> list[Button]:
    moment = presenter.moment
    if moment.curtain:
        # A peek or a hint was asked for, so it can be called off.
        was_asked = moment.curtain["purpose"] in ("peek", "hint")
        return [{"label": say("cancel"), "action": {"type": "cover"}}] if was_asked else []
    return [] if presenter.view["outcome"] or moment.all_views else presenter.buttons()


def step_heading(presenter: AnyPresenter, mover: str) -> Heading:
    is_result = presenter.moment.event["n"] == presenter.moment.result
    headline = say("round-over") if is_result else _turn(presenter, mover)
    return {"face": presenter.face(mover), "headline": headline, "status": presenter.status()}


def _heading(presenter: AnyPresenter, ending: Ending | None) -> Heading:
    moment, view = presenter.moment, presenter.view
    private = moment.curtain or moment.secret
    headline: Text
    if ending:
        seat, headline = next(iter([*view["outcome"]["winners"], *moment.players])), ending["title"]
    elif private:
        seat, headline = private["seat"], say("only-for", name=presenter.name(private["seat"]))
    else:
        seat = moment.actor or view["to_move"][0]
        headline = say("round-over") if moment.result else _turn(presenter, seat)
    return {"face": presenter.face(seat), "headline": headline, "status": presenter.status()}


def _turn(presenter: AnyPresenter, seat: str) -> Text:
    is_own = seat == presenter.moment.viewer
    return say("your-turn") if is_own else say("turn-of", name=presenter.name(seat))


def _prompt(presenter: AnyPresenter, ending: Ending | None) -> Text:
    moment = presenter.moment
    if moment.result:
        return presenter.prompt()
    if moment.all_views:
        return ""
    name = presenter.name(moment.recipient) if moment.recipient else ""
    if ending:
        return sentences(ending["detail"], name and say("send-end", name=name))
    return say("send-prompt", name=name) if name else presenter.prompt()


def _curtain(presenter: AnyPresenter, seat: str) -> Curtain:
    others = [other for other in presenter.moment.seats if other != seat]
    names, name = listed(map(presenter.name, others)), presenter.name(seat)
    return {
        "look_away": say("curtain-look-away", names=names, count=len(others)),
        "turned_away": [presenter.face(other) for other in others],
        "pass_to": say("curtain-pass", name=name),
        "lift": say("curtain-lift", name=name),
    }
