"""What may be pressed: offers, which lead to a move, and the buttons that do not."""

from typing import Generic, Literal, NotRequired, TypedDict, TypeVar

from game.presenter.text import Text
from game.presenter.words import Figure

FactsT = TypeVar("FactsT")

Icon = Literal["eye", "hand", "sound", "check", "forward", "book"]


class Look(TypedDict):
    label: Text
    detail: NotRequired[Text]  # In small print.
    picture: NotRequired[str]
    icon: NotRequired[Icon]  # One of the page's own signs, in place of a picture.
    is_wordless: NotRequired[bool]  # Its pictures say it all: the label is for screen readers.
    # "main" stands out, "quiet" keeps out of the way, and "board" is not listed beside the board.
    rank: NotRequired[Literal["main", "quiet", "board"]]
    owner: NotRequired[str]  # Where people share a screen, the seat among whose buttons it stands.


class Selected(TypedDict):
    prompt: Text
    pictures: NotRequired[list[Figure]]  # The prompt, for a child who cannot read.
    confirm: NotRequired[Text]  # The label of the button that plays a whole move.
    is_risky: NotRequired[bool]  # Cancel then takes the usual place of that button.


class Offer(Look, Generic[FactsT]):
    """One press: a whole move, or one more part of a move that takes several."""

    seat: str
    move: str  # The text of the move so far, such as "point 12" and then "point 12 53".
    after: NotRequired[str]  # The `move` of the offer that must be pressed just before this one.
    selected: NotRequired[Selected]  # With this, a press only selects it. Without, it plays.
    piece: NotRequired[str]  # On the shared board, the piece that stands for it.
    at_any_moment: NotRequired[bool]  # In live play it stays on offer while a move is acted out.
    facts: NotRequired[FactsT]  # For a game that draws its own board.


class CarryOnAction(TypedDict):
    type: Literal["carry-on"]


class CoverAction(TypedDict):
    type: Literal["cover"]


class PeekAction(TypedDict):
    type: Literal["peek"]
    seat: str


class SayAction(TypedDict):
    type: Literal["say"]
    text: Text


class NotesAction(TypedDict):
    """Starts or stops the marking of pieces."""

    type: Literal["notes"]


class Button(Look):
    action: CarryOnAction | CoverAction | PeekAction | SayAction | NotesAction
