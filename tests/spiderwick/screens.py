"""What a device shows of a loaded match, with each text as its messages' names."""

from game.players import Kind, Player
from game.session.device import Device
from game.session.session import Session


def plain(text):
    """Such as "event-walk-roll(name=seat-jared, count=2)"."""
    if not isinstance(text, dict):
        return str(text)
    if "parts" in text:
        return " ".join(map(plain, text["parts"]))
    args = ", ".join(f"{name}={plain(value)}" for name, value in text.get("args", {}).items())
    return text["id"].removeprefix("spiderwick-") + (f"({args})" if args else "")


class Table:
    """A device that holds these seats, or else the one that is being asked."""

    def __init__(self, scene, *seats, is_guided=False):
        self.scene = scene
        self.session = Session(scene.match, [Player(Kind.HUMAN) for _ in scene.match.seats])
        self.session.is_guided = is_guided
        self.device = Device(self.session, seats or [scene.seat])

    def play(self, *steps):
        """As `Scene.play`, but the last move's events can then be acted out."""
        for step in steps:
            if isinstance(step, int):
                self.scene.chance.die.face = step
            self.session.play(self.scene.seat, "roll" if isinstance(step, int) else step)
        return self

    @property
    def screen(self):
        return self.device.screen()

    @property
    def drawn(self):
        return self.screen["scene"]

    @property
    def offers(self):
        return {offer["move"]: offer for offer in self.screen["offers"]}

    @property
    def prompt(self):
        return plain(self.screen["words"]["prompt"])

    @property
    def status(self):
        return plain(self.screen["words"]["heading"]["status"])

    @property
    def journal(self):
        return [plain(entry["text"]) for entry in self.screen["words"]["journal"]]

    @property
    def lessons(self):
        return self.screen["words"]["lessons"]

    @property
    def hint(self):
        self.device.handle({"do": "hint"})
        return plain(self.screen["hint"]["text"])

    def step(self, kind):
        """The last move's first event of that kind."""
        screen = self.screen
        kinds = {event["n"]: event["kind"] for event in screen["view"]["log"]}
        return next(step for step in screen["steps"] if kinds[step["n"]] == kind)
