"""What a player of Thimble sees and is asked."""

from game.presenter.base import Presenter
from game.presenter.text import say


class ThimblePresenter(Presenter):
    def scene(self):
        cups = [self.cup(number) for number in range(1, self.view["options"]["cups"] + 1)]
        return {"zones": [{"kind": "grid", "name": say("thimble-cups"), "pieces": cups}]}

    def cup(self, number):
        is_open = number in self.view["lifted"] or self.view["outcome"]
        if number == self.view["cup"]:
            picture = "thimble"
        elif is_open:
            picture = "empty"
        else:
            picture = "cup"
        name = say(f"thimble-{picture}", number=number)
        return {"id": str(number), "picture": picture, "name": name}

    def prompt(self):
        if self.moment.actor is None:
            return say("thimble-wait", name=self.name(self.view["to_move"][0]))
        return say(f"thimble-ask-{self.moment.actor}")
