"""What each game's folder holds for the site."""

import json
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from xml.etree import ElementTree

import game
from game import registry
from game.options import Choice
from tools.environment import WEB, SetupError
from tools.texts import LANGUAGES, names_in

SVG = "http://www.w3.org/2000/svg"


@dataclass(frozen=True)
class GameFolder:
    name: str
    folder: Path
    seatings: list[tuple[str, ...]]  # For each number of players. The first is the default.
    has_tutorial: bool

    @property
    def has_rules(self) -> bool:
        return self.name in self.pages()

    @property
    def has_real_box(self) -> bool:
        return f"{self.name}-box" in self.pages()

    @property
    def has_aim(self) -> bool:
        if (self.folder / "art/pictures.js").exists():
            # Only Node can tell what that script draws, so the captions decide.
            return any(f"{self.name}-aim-1" in names_in(file) for file in self.box_texts())
        return all(self.has_picture(f"aim-{number}") for number in (1, 2, 3))

    def has_picture(self, name: str) -> bool:
        """Whether it is stored, or listed as an icon."""
        listed = self.folder / "pictures.json"
        is_listed = listed.exists() and name in json.loads(listed.read_bytes())
        return is_listed or (self.folder / f"pictures/{name}.svg").exists()

    def pages(self) -> dict[str, str]:
        """Each template's path in the folder, by the name of its page in the site."""
        usual = {self.name: "rules.html", f"{self.name}-box": "real-box/page.html"}
        found = {page: file for page, file in usual.items() if (self.folder / file).exists()}
        more = sorted(self.folder.glob("pages/[!_]*.html"))
        return found | {file.stem: f"pages/{file.name}" for file in more}

    def texts(self) -> list[Path]:
        """Its own, and those of its parts, such as real-box/texts/."""
        return sorted([*self.folder.glob("texts/*/*.ftl"), *self.folder.glob("*/texts/*/*.ftl")])

    def box_texts(self) -> list[Path]:
        """Those that the first screen loads."""
        return sorted(self.folder.glob("texts/*/box.ftl"))

    def play_texts(self) -> list[Path]:
        """Those that are loaded with the board."""
        files = sorted(self.folder.glob("texts/*/*.ftl"))
        return [file for file in files if file.stem not in ("box", "rules")]


def game_folders(source: Path = WEB) -> list[GameFolder]:
    """The games that the site shows, in the order of its first screen."""
    folders = {name: source / "games" / name for name in registry.MODULES}
    for name, module in registry.MODULES.items():
        if module.startswith("game.added."):
            folders[name] = Path(import_module(module).__path__[0])
        elif not folders[name].is_dir():
            del folders[name]
    return [_describe(name, folder) for name, folder in folders.items()]


def _describe(name: str, folder: Path) -> GameFolder:
    rules = registry.find(name)
    players = rules.options.get("players")
    counts = players.values if isinstance(players, Choice) else ()
    seatings = [game.new(name, 1, players=count).seats for count in counts]
    found = GameFolder(name, folder, seatings or [game.new(name, 1).seats], bool(rules.tutorial))
    labels = [asked.label for asked in rules.questions]
    labels += [a for asked in rules.questions if asked.shown_as != "switch" for a in asked.answers]
    labels += [f"{name}-side-{seat}" for seat in rules.sides]
    _check_pictures(folder)
    _check_texts(found, labels)
    return found


def _check_pictures(folder: Path) -> None:
    """A browser would show each of these as a blank, and not say why."""
    for file in sorted(folder.glob("pictures/[!.]*")):
        if file.suffix.lower() in (".gif", ".jpeg", ".jpg", ".png", ".webp"):
            raise SetupError(f"{file}: a picture must be an .svg file.")
        if file.suffix != ".svg":
            continue
        try:
            tag = ElementTree.parse(file).getroot().tag
        except ElementTree.ParseError as error:
            raise SetupError(f"{file} is not valid SVG: {error}.") from None
        if tag != f"{{{SVG}}}svg":
            raise SetupError(f'{file} must start with <svg xmlns="{SVG}".')


def _check_texts(found: GameFolder, labels: list[str]) -> None:
    """The first screen and the set-up have nothing but box.ftl."""
    for file in found.texts():
        if file.parent.name not in LANGUAGES:
            codes = ", ".join(LANGUAGES)
            raise SetupError(f"{file.parent} is named for none of the site's languages: {codes}.")
    seats = dict.fromkeys(seat for seating in found.seatings for seat in seating)
    endings = ["title", "tagline", *(f"seat-{seat}" for seat in seats)]
    endings += ["aim-1", "aim-2", "aim-3"] if found.has_aim else []
    files = found.box_texts()
    written = {name for file in files for name in names_in(file)}
    needed = [*(f"{found.name}-{ending}" for ending in endings), *labels]
    if lacking := [name for name in needed if name not in written]:
        file = files[0] if files else found.folder / "texts/en/box.ftl"
        lines = "".join(f"\n  {name} = …" for name in lacking)
        raise SetupError(f"The game {found.name} needs these messages in {file}:{lines}")
