"""Every request that a page may send, and every answer that it may get.

The build writes the page's types from this file and from each game's `views.py`.
"""

from typing import Generic, Literal, NotRequired, TypedDict, TypeVar

from game.players import Kind
from game.views import CommonView, Event, Offer

ViewT = TypeVar("ViewT")
FrameT = TypeVar("FrameT")
FactsT = TypeVar("FactsT")
HintT = TypeVar("HintT")
AccountT = TypeVar("AccountT")

# Why one person has a shared device alone: to learn a new secret, to make a private move, to look
# at their secret again, or to read a hint that names it.
Purpose = Literal["briefing", "move", "peek", "hint"]


class Seat(TypedDict):
    seat: str
    kind: Kind
    level: str
    name: str


class PrivateMoment(TypedDict):
    seat: str
    purpose: Purpose


class Step(TypedDict, Generic[FrameT]):
    n: int  # The number of an event of the last move.
    frame: FrameT  # The board just after it.


class Hint(TypedDict, Generic[HintT]):
    advice: HintT
    presses: list[str]  # The offers that lead to the advised move, in order.


class Reason(TypedDict, Generic[HintT]):
    """What a computer is about to play, and why."""

    seat: str
    advice: HintT


class Pausing(TypedDict, Generic[HintT]):
    is_paused: bool
    reason: Reason[HintT] | None  # Only while paused.


class Screen(TypedDict, Generic[ViewT, FrameT, FactsT, HintT, AccountT]):
    """All that one device may show and press. It never holds the seed or the record."""

    game: str
    edition: int
    moves: int  # How many have been played.
    players: list[Seat]
    seats: list[str]  # Those that this device holds. An onlooker holds none.
    viewer: str | None  # The seat of a person who has this device alone.
    view: ViewT  # The viewer's; during `secret`, that seat's; otherwise an onlooker's.
    frame: FrameT  # The board now.
    steps: list[Step[FrameT]]
    actor: str | None  # The seat on this device from which a decision is awaited.
    offers: list[Offer[FactsT]]  # The actor's come first.
    curtain: PrivateMoment | None  # A curtain hides the table until this seat lifts it.
    secret: PrivateMoment | None  # This seat has just lifted the curtain.
    pictures: dict[str, str]  # `Rules.pictures`, for the seats of this device.
    may_peek: list[str]  # The seats that may ask to see their secret again.
    hint: Hint[HintT] | None
    result: int | None  # The event that ended a round, while play waits for it to be read.
    accounts: dict[str, AccountT]  # Each computer's account of the round that has just ended.
    recipient: str | None  # By message, the seat to which a link must now be sent.
    automatic: str | None  # The seat whose move comes by itself, on an `advance` request.
    pausing: Pausing[HintT] | None  # Only on the host, and only if computers play every seat.
    all_views: dict[str, ViewT] | None  # Only in the replay of a finished match.


class AnyEvent(Event):
    kind: str


AnyView = CommonView[dict[str, object], AnyEvent]
AnyScreen = Screen[AnyView, object, object, object, object]


class Memory(TypedDict):
    """What a device has shown already, and need not show again after a reload."""

    result_read: int
    briefed: dict[str, str]


class Saved(TypedDict):
    """What the device that runs the rules stores."""

    key: str
    record: str
    memory: Memory
    screen: AnyScreen  # What to show on coming back. A shared device's holds no secret.


class Update(TypedDict):
    screen: AnyScreen
    saved: Saved
    guests: dict[str, AnyScreen]  # For each guest alone, by the id that the page gave it.
    rematch: dict[str, str]  # The address of another match like this one.
    ranking: str | None  # The list of best scores in which this match competes.


class RefusalFields(TypedDict):
    code: str
    message: str
    details: dict[str, str | int]


# What any device may ask, about its own seats.


class Play(TypedDict):
    do: Literal["play"]
    seat: str
    move: str


class CarryOn(TypedDict):
    """Leave a round's result, lift the curtain, or put a secret away."""

    do: Literal["carry_on"]


class Peek(TypedDict):
    do: Literal["peek"]
    seat: str


class AskHint(TypedDict):
    do: Literal["hint"]


class Cover(TypedDict):
    """Forget who holds the device, and any peek or hint that was asked for."""

    do: Literal["cover"]


class WhyNot(TypedDict):
    """Is refused as the move on this card or square would be. It never plays."""

    do: Literal["why_not"]
    target: str


DeviceRequest = Play | CarryOn | Peek | AskHint | Cover | WhyNot


# What only the device that runs the rules may ask.


class Advance(TypedDict):
    do: Literal["advance"]


class Rename(TypedDict):
    do: Literal["rename"]
    names: dict[str, str]


class Replay(TypedDict):
    do: Literal["replay"]
    step: int


class Pause(TypedDict):
    """While computers are paused, no move comes by itself, and `advance` plays one."""

    do: Literal["pause"]
    is_paused: bool


class Reseat(TypedDict):
    do: Literal["reseat"]
    seat: str
    kind: Literal["human", "computer", "remote"]


class SeatGuests(TypedDict):
    """Name every guest that is now at the table."""

    do: Literal["seat_guests"]
    guests: dict[str, list[str]]  # The remote seats of each. An onlooker has none.


class FromGuest(TypedDict):
    do: Literal["guest"]
    guest: str
    request: DeviceRequest


MatchRequest = DeviceRequest | Advance | Rename | Replay | Pause | Reseat | SeatGuests | FromGuest


class Start(TypedDict):
    do: Literal["start"]
    parameters: dict[str, str]
    names: dict[str, str]
    # The full text of parameters that the address gives only by name, such as a deck.
    expanded: NotRequired[dict[str, str]]


class Resume(TypedDict):
    do: Literal["resume"]
    record: str
    parameters: NotRequired[dict[str, str]]  # Those of the address at which the match began.
    memory: NotRequired[Memory]
    guests: NotRequired[dict[str, list[str]]]


class Read(TypedDict):
    """Check a file or a link without opening it."""

    do: Literal["read"]
    data: str  # Its bytes, in base64.


class CheckExtends(TypedDict):
    """Is refused unless the received record is the one held, with or without more moves."""

    do: Literal["check_extends"]
    held: str
    received: str


class Link(TypedDict):
    do: Literal["link"]
    for_partner: bool


Request = MatchRequest | Start | Resume | Read | CheckExtends | Link


class Answers(TypedDict):
    """The result of each request, by its `do`."""

    start: Update
    resume: Update
    play: Update
    carry_on: Update
    peek: Update
    hint: Update
    cover: Update
    why_not: Update
    advance: Update
    rename: Update
    replay: Update
    pause: Update
    reseat: Update
    seat_guests: Update
    guest: Update
    read: Saved
    check_extends: None
    link: str  # A link's fragment.


# What passes between two devices in live play. Each side checks what it gets against these.


class Hello(TypedDict):
    """A guest's first message."""

    type: Literal["hello"]
    name: str


class RequestMessage(TypedDict):
    type: Literal["request"]
    id: int
    request: DeviceRequest


class QuestionMessage(TypedDict):
    """Asks the host's page for something beside the match, such as a picture of its deck."""

    type: Literal["question"]
    id: int
    topic: str
    text: str


GuestMessage = Hello | RequestMessage | QuestionMessage


class ScreenMessage(TypedDict):
    type: Literal["screen"]
    id: int | None  # That of the request which it answers.
    match: int  # Changes when the host starts another match with the same guests.
    screen: AnyScreen


class RefusalMessage(TypedDict):
    type: Literal["refusal"]
    id: int
    refusal: RefusalFields


class AnswerMessage(TypedDict):
    type: Literal["answer"]
    id: int
    text: str | None


class Goodbye(TypedDict):
    type: Literal["goodbye"]
    why: Literal["closed", "replaced"]


HostMessage = ScreenMessage | RefusalMessage | AnswerMessage | Goodbye
