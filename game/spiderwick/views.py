"""The types of Spiderwick's views, events, frames, scenes and hints. See docs/spiderwick.md."""

from typing import Literal, NotRequired, TypedDict

from game.presenter.text import Text
from game.views import CommonView, Event

Stage = Literal["setup", "search", "race"]
# The question that the match is asking.
Phase = Literal[
    "hiding",
    "taking-cages",
    "holder",
    "rolling",
    "walking",
    "turning",
    "attacking",
    "fighting",
    "giving",
    "retreating",
    "cage",
    "over",
]
RollPurpose = Literal["cages", "cage", "walk", "retry", "retreat"]
WalkCause = Literal["roll", "card", "push", "retreat", "red-leaf"]
CoverCause = Literal["not-first", "mistake", "stopped"]
GuideCause = Literal["found", "first-out", "chosen", "fight"]
FightCause = Literal["meeting", "swords", "red-print"]
DefeatCause = Literal["yielded", "no-cards", "no-parry"]


class HideEvent(Event):
    kind: Literal["hide"]
    rooms: list[str]
    order: NotRequired[list[str]]


class RollEvent(Event):
    kind: Literal["roll"]
    seat: str
    value: int
    purpose: RollPurpose


class CagesTakenEvent(Event):
    kind: Literal["cages-taken"]
    cages: list[int]


class CageEvent(Event):
    kind: Literal["cage-won", "cage-spent"]
    cage: int


class WalkEvent(Event):
    kind: Literal["walk"]
    figure: str
    path: list[str]
    cause: WalkCause


class StayEvent(Event):
    kind: Literal["stay"]
    figure: str
    cause: Literal["chosen", "retry", "low-roll"]


class TokenEvent(Event):
    kind: Literal["token"]
    figure: str
    room: str
    number: int
    in_order: bool


class CoverEvent(Event):
    kind: Literal["cover"]
    rooms: list[str]
    cause: CoverCause


class GuideEvent(Event):
    kind: Literal["guide"]
    holder: str
    previous: str | None
    cause: GuideCause


class RaceEvent(Event):
    kind: Literal["race"]
    cages: list[int]
    cages_lost: list[int]


class ShuffleEvent(Event):
    kind: Literal["shuffle"]
    colour: str


class CardEvent(Event):
    kind: Literal["card"]
    seat: str
    figure: str
    colour: str
    effect: str
    amount: int
    id: NotRequired[str]


class TakeEvent(Event):
    kind: Literal["take", "equip"]  # By an action card, or on leaving the house.
    seat: str
    count: int
    ids: NotRequired[list[str]]


class DiscardEvent(Event):
    kind: Literal["discard"]
    seat: str
    count: int
    cause: Literal["card", "defeat"]


class FightEvent(Event):
    kind: Literal["fight"]
    cause: FightCause
    arriver: str
    child: str
    goblin: str


class BlowEvent(Event):
    kind: Literal["strike", "parry"]
    seat: str
    figure: str
    id: NotRequired[str]


class DefeatEvent(Event):
    kind: Literal["defeat"]
    loser: str
    winner: str
    cause: DefeatCause
    ids: NotRequired[list[str]]  # The loser's hand, where combat cards have kinds.


class WinEvent(Event):
    kind: Literal["win"]
    side: str
    figure: str


SpiderwickEvent = (
    HideEvent
    | RollEvent
    | CagesTakenEvent
    | CageEvent
    | WalkEvent
    | StayEvent
    | TokenEvent
    | CoverEvent
    | GuideEvent
    | RaceEvent
    | ShuffleEvent
    | CardEvent
    | TakeEvent
    | DiscardEvent
    | FightEvent
    | BlowEvent
    | DefeatEvent
    | WinEvent
)


class SpiderwickOptions(TypedDict):
    players: int
    length: Literal["full", "short"]


class FigureView(TypedDict):
    side: str
    square: str
    indoors: bool
    distance: int
    carrying: bool


class TokensView(TypedDict):
    rooms: list[str]
    face_up: dict[str, int]
    seen: dict[str, int]
    hidden: dict[str, int] | None


class CagesView(TypedDict):
    waiting: list[int]
    won: list[int]


class PileView(TypedDict):
    draw: int
    discards: int


class FightView(TypedDict):
    cause: FightCause
    arriver: str
    opponents: list[str]
    child: str | None
    goblin: str | None
    played: dict[str, int]
    loser: str | None


class SpiderwickFields(TypedDict):
    edition: NotRequired[int]  # Left out in edition 1, whose views never change.
    stage: Stage
    phase: Phase
    active: str
    turn: int
    race_turn: int
    die: int | None
    figures: dict[str, FigureView]
    guide: str | None
    guide_changes: int
    door_open: bool
    tokens: TokensView
    retry: bool
    cages: CagesView
    extra_turn: bool
    hands: dict[str, int]
    cards: dict[str, list[str]]
    piles: dict[str, PileView]
    gone: NotRequired[dict[str, list[str]]]  # By colour, the combat cards in the discards.
    fight: FightView | None


class SpiderwickView(CommonView[SpiderwickOptions, SpiderwickEvent], SpiderwickFields):
    pass


CardAction = Literal[
    "keep", "forward", "back", "to-swords", "to-crossing", "push", "disarm", "rally", "take"
]


class DrawnCard(TypedDict):
    """A card, with the one thing that it did when it was drawn."""

    n: int  # The number of the event in which it was drawn.
    id: str | None  # None for a combat card, which is kept face down.
    colour: str
    figure: str  # Who drew it.
    action: CardAction
    count: int  # Of steps, or of combat cards.
    target: str  # The figure that it moves, or the seat whose hand it changes.


class FrameFigure(FigureView):
    seat: str


class FrameFight(TypedDict):
    cause: FightCause
    child: str
    goblin: str
    cards: list[str]  # Those played, which lie face up: the child's first, then in turn.
    loser: str | None
    shown: list[str]  # The loser's hand, where it is turned face up.


class SpiderwickFrame(TypedDict):
    edition: int
    stage: Stage
    figures: dict[str, FrameFigure]
    mover: str  # The figure that last walked by a roll.
    guide: str | None
    door_open: bool
    tokens: dict[str, int | None]  # By room: the number if the token is face up.
    cages: CagesView
    hands: dict[str, int]
    gone: dict[str, list[str]]
    drawn: list[DrawnCard]  # The last card of each colour, the later one last.
    fight: FrameFight | None
    winner: str | None  # A side.


Result = Literal[
    "hide",
    "roll",
    "walk",
    "token",
    "leave",
    "win",
    "meeting",
    "swords",
    "red-print",
    "red-leaf",
    "stay",
    "retry",
    "turn",
    "stop",
    "holder",
    "give",
    "attack",
    "fight",
    "strike",
    "parry",
    "yield",
    "cage",
    "pass",
]


class Consequences(TypedDict, total=False):
    figure: str
    square: str
    room: str
    path: list[str]
    distance: int
    nearer: bool
    opponents: list[str]
    steps_to: dict[str, int] | None
    card: str  # The one that would be played, if the view knows it.
    favourite: str
    for_guide: bool


class Preview(Consequences):
    result: Result


class SpiderwickFacts(TypedDict):
    """Where and how the board shows an offer."""

    kind: Result | Literal["walker"]  # A walker is a goblin whose walk is still to be chosen.
    square: NotRequired[str]
    figure: NotRequired[str]  # The one that walks along `path`, or else the one to press.
    path: NotRequired[list[str]]
    is_traced: NotRequired[bool]  # Whether its path shows before it is pointed at.
    arrow: NotRequired[Literal["forward", "back"]]  # Its picture, to be turned along its last step.
    marker: NotRequired[Literal["on-figure", "listed", "listed lesser"]]  # Otherwise a glow.
    spoken: NotRequired[Text]  # The marker's name, where the label does not say enough.
    is_nearest: NotRequired[bool]  # A plain walk that ends nearer the goal than any other.
    has_guide: NotRequired[bool]
    is_in_hand: NotRequired[bool]  # Its button is a card in the fight, and is not listed too.
    is_for_guide: NotRequired[bool]  # A walk that may bring a fight for the guide.
    is_short_cut: NotRequired[bool]
    ahead: NotRequired[list[str]]  # At a fork, a picture for each thing that lies on its path.


HintReason = Literal[
    "not-your-turn",
    "roll",
    "hide-far",
    "new-token",
    "dumbwaiter",
    "towards-token",
    "wait",
    "try-again",
    "known-token",
    "guess-token",
    "towards-door",
    "leave-house",
    "win",
    "take-guide",
    "win-fight",
    "worth-the-risk",
    "towards-goal",
    "keep-safe",
    "lie-in-wait",
    "least-harm",
    "wear-down",
    "best-card",
    "another-card",
    "try-parry",
    "good-odds",
    "no-cards",
    "afraid",
    "weakest-child",
    "can-finish",
    "safest-holder",
    "extra-turn",
    "save-cage",
]


class SpiderwickHint(Consequences):
    move: str | None
    reason: HintReason
    result: NotRequired[Result]


# The scene. Each event of a move has its own, so what is false or empty is left out.


class Spot(TypedDict):
    square: str | None  # None is the house, seen from the forest.
    shift: int  # To the right, in hundredths of a square.


class SceneFigure(Spot):
    name: str
    picture: str
    is_crowded: NotRequired[bool]
    has_guide: NotRequired[bool]


class Reminder(TypedDict):
    """What a face-down token was seen to be, for a player who has the memory aid on."""

    picture: str
    text: Text


class SceneToken(TypedDict):
    square: str
    face: NotRequired[str]  # Without it, the token lies face down.
    note: NotRequired[str]  # Its face, shown small to whoever hid it.
    reminder: NotRequired[Reminder]


class Runner(TypedDict):
    name: str
    picture: str
    done: float  # Its share of the way to the goal.
    level: NotRequired[int]  # How many before it are as far.
    has_guide: NotRequired[bool]


class Lane(TypedDict):
    """One side's row of the strip."""

    side: str
    patron: str
    runners: list[Runner]
    hands: NotRequired[dict[str, int]]  # The number of combat cards, by its holder's colour.
    cages: NotRequired[int]
    lucky: NotRequired[list[int]]  # The rolls that would win a cage.
    wanted: NotRequired[int]  # The token to find next, or 0 once all four are face up.


class CardFace(TypedDict):
    colour: str
    picture: str
    title: Text
    story: NotRequired[Text]


class SceneCard(CardFace):
    n: int  # The number of its event.
    drawer: str
    sign: str
    effect: Text


class Fighter(TypedDict):
    side: str
    name: Text
    picture: str
    mood: NotRequired[str]
    cards: list[str]  # A picture for each card held, unless they are the fight's large `hand`.
    played: NotRequired[CardFace]  # The last one.


class HandCard(TypedDict):
    picture: str
    title: NotRequired[Text]  # Without it, the card lies face down.
    move: NotRequired[str]  # What a press on it plays.
    swapped: NotRequired[list[str]]  # The hand's order, were it to pass the card before it.


class Blow(TypedDict):
    side: str
    picture: str


class SceneFight(TypedDict):
    sign: str
    fighters: list[Fighter]
    hand: list[HandCard]  # The child's, unless this screen is the goblins'.
    caption: NotRequired[Text]  # Why it is fought, until a card is played. Then why it was lost.
    calls_everyone: NotRequired[bool]  # The caption is for those who were told to look away.
    unseen: NotRequired[dict[str, int]]  # By sign, the goblins' cards that have not been seen.
    guide: NotRequired[str]  # The side that has it, if it is at stake.
    blow: NotRequired[Blow]  # The card that is on its way to the other fighter.


class Find(TypedDict):
    """A token that has just been turned over, or the guide that the last one gives."""

    picture: str
    finder: str
    look: Literal["right", "wrong", "triumph"]
    wanted: int  # As in a `Lane`.
    edge: Literal["top", "bottom"]  # Of the board.


class RollMotion(TypedDict):
    kind: Literal["roll"]


class WalkMotion(TypedDict):
    kind: Literal["walk", "leap"]
    path: list[str]


class FlipMotion(TypedDict):
    kind: Literal["flip"]
    squares: list[str]


class FlightMotion(TypedDict):
    """The guide changes hands, or a challenge crosses the forest."""

    kind: Literal["flight"]
    picture: str
    start: Spot
    end: Spot


Motion = RollMotion | WalkMotion | FlipMotion | FlightMotion


class SpiderwickScene(TypedDict):
    area: Literal["house", "forest"]
    scenery: str
    hero: str  # The figure that the camera follows.
    figures: list[SceneFigure]  # Those that are in this area.
    lanes: list[Lane]
    tokens: NotRequired[list[SceneToken]]
    die: NotRequired[int]
    cards: NotRequired[list[SceneCard]]  # Those just drawn, and a fight's result.
    fight: NotRequired[SceneFight]
    find: NotRequired[Find]
    motion: NotRequired[Motion]  # What moves during the event, for `Timing.moves`.
    # Between moves only:
    story: NotRequired[list[Text]]  # A line for each picture of the aim.
    remarks: NotRequired[dict[str, Text]]  # By square, what its fixed description leaves out.
