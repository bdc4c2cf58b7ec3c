"""Makes index.html and the pages of prose from their Jinja templates."""

import base64
import hashlib
import traceback
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, TypedDict
from urllib.parse import quote

import jinja2
from markupsafe import Markup

from tools.environment import PROJECT, SetupError
from tools.games.folders import GameFolder
from tools.site.known_match import known_match
from tools.site.licences import Licence
from tools.texts import LANGUAGES, Texts

POLICY = [
    "default-src 'self'",
    "style-src 'self'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
]
# PyScript makes its worker from a blob, and its hooks from text, which needs 'unsafe-eval'.
SCRIPT_POLICY = "script-src 'self' 'unsafe-eval'"
WORKER_POLICY = "worker-src 'self' blob:"
# Only the settings know a library's broker. The pages that may reach one:
RELAY_POLICY = "connect-src 'self' wss: ws://localhost:* ws://127.0.0.1:*"
RELAY_PAGES = ("index", "technician")
PYTHON_PAGES = ("index", "technician")
# The functions by which a template loads a file, and how esbuild treats it.
ENTRY_KINDS = {
    "script": "module",
    "classic_script": "classic",
    "inline_script": "inline",
    "style": "style",
}


class Assets(TypedDict):
    """What assets.js has made, whose types describe each part, and the licences of it all."""

    entries: dict[str, dict[str, Any]]
    icons: dict[str, str]
    pictures: dict[str, dict[str, Any]]
    appLinks: list[dict[str, str]]
    licences: list[Licence]


@dataclass
class Needs:
    """What the templates name."""

    entries: dict[str, str] = field(default_factory=dict)  # Each file's kind, by its path.
    icons: set[str] = field(default_factory=set)
    messages: set[str] = field(default_factory=set)


@dataclass(frozen=True)
class Page:
    name: str
    template: str
    language: str
    game: GameFolder | None = None

    @property
    def root(self) -> str:
        return "" if self.name == "index" else "../"

    @property
    def file(self) -> str:
        return f"{self.language}/{self.name}.html" if self.root else "index.html"


class Pages:
    """Templates are run twice: to learn what Node must make, then with what it has made."""

    def __init__(self, source: Path, games: Sequence[GameFolder]) -> None:
        self.source, self.games = source, games
        own = [
            file
            for file in sorted(source.rglob("texts/*/*.ftl"))
            if not file.is_relative_to(source / "games")
        ]
        self.texts = Texts(own, [game.texts() for game in games])
        self._jinja = jinja2.Environment(
            loader=jinja2.FunctionLoader(self._template),
            extensions=["jinja2.ext.do"],
            undefined=jinja2.StrictUndefined,
            autoescape=True,
            trim_blocks=True,
            lstrip_blocks=True,
        )

    def needs(self) -> Needs:
        needs = Needs()

        def entry(kind: str, name: str) -> str:
            needs.entries[str(self._locate(name))] = kind
            return ""

        def text(language: str, message: str, /, **values: object) -> str:
            needs.messages.add(message.partition(".")[0])
            return self.texts.format(language, message, **values)

        for page in self._pages():
            self._run(page, text, entry, icon=needs.icons.add, picture=lambda *_: "", licences=[])
        return needs

    def render(self, assets: Assets) -> dict[str, str]:
        """Each page's HTML, by its path in the site."""
        return {page.file: self._render(page, assets) for page in self._pages()}

    def _render(self, page: Page, assets: Assets) -> str:
        inline: list[str] = []

        def entry(kind: str, name: str) -> str:
            built = assets["entries"][str(self._locate(name))]
            if kind != "inline":
                return _entry_tags(kind, built, page.root)
            inline.append(built["code"])
            return Markup(f"<script>{built['code']}</script>")

        def picture(game: str, name: str) -> str:
            if name not in assets["pictures"][game]["names"]:
                raise LookupError(f'{game} has no picture "{name}"')
            return f"{page.root}{assets['pictures'][game]['folder']}{quote(name)}.svg"

        html = self._run(
            page,
            self.texts.format,
            entry,
            icon=lambda name: Markup(assets["icons"][name]),
            picture=picture,
            licences=assets["licences"],
        )
        return _complete_head(html, page, inline, assets["appLinks"])

    def _run(
        self,
        page: Page,
        text: Callable[..., str],
        entry: Callable[[str, str], str],
        **more: object,
    ) -> str:
        try:
            return self._jinja.get_template(page.template).render(
                t=partial(text, page.language),
                t_in=text,
                has_text=self.texts.has,
                lang=page.language,
                languages=LANGUAGES,
                page=page.name,
                root=page.root,
                version=PROJECT["project"]["version"],
                game=page.game,
                games=self.games,
                headings=[],
                known_match=known_match,
                **{name: partial(entry, kind) for name, kind in ENTRY_KINDS.items()},
                **more,
            )
        except (jinja2.TemplateError, LookupError, TypeError) as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [f"\n  {f.filename}, line {f.lineno}" for f in frames if ".html" in f.filename]
            raise SetupError(f"{page.file}: {error}{''.join(lines)}") from error

    def _pages(self) -> Iterator[Page]:
        own = sorted(self.source.glob("pages/[!_]*.html"))
        found: dict[str, tuple[str, GameFolder | None]] = {
            file.stem: (f"pages/{file.name}", None) for file in own
        }
        for game in self.games:
            for name, file in game.pages().items():
                if name in found or name == "index":
                    raise SetupError(f"{game.folder / file}: the site has a page {name} already.")
                found[name] = (f"games/{game.name}/{file}", game)
        yield Page("index", "index.html", "en")
        for language in LANGUAGES:
            for name, (template, owner) in found.items():
                yield Page(name, template, language, owner)

    def _locate(self, name: str) -> Path:
        """A file by its path in web/, where games/NAME/ is that game's folder wherever it is."""
        for game in self.games:
            if name.startswith(prefix := f"games/{game.name}/"):
                return game.folder / name.removeprefix(prefix)
        return self.source / name

    def _template(self, name: str) -> tuple[str, str, Callable[[], bool]] | None:
        file = self._locate(name)
        if not file.is_file():
            return None
        return file.read_text(encoding="utf-8-sig"), str(file), lambda: True


def _entry_tags(kind: str, built: dict[str, Any], root: str) -> Markup:
    link = Markup('<link rel="{}" href="{}">')
    if kind == "style":
        return link.format("stylesheet", root + built["file"])
    module = Markup(' type="module"') if kind == "module" else ""
    tags = [Markup('<script{} src="{}"></script>').format(module, root + built["file"])]
    if "styles" in built:
        tags.append(link.format("stylesheet", root + built["styles"]))
    tags += [link.format("modulepreload", root + chunk) for chunk in built["imports"]]
    return Markup().join(tags)


def _complete_head(html: str, page: Page, inline: list[str], links: list[dict[str, str]]) -> str:
    """Add what no template may leave out."""
    if "<head>" not in html or "</head>" not in html:
        raise SetupError(
            f'{page.template} has no <head>. Start with {{% extends "pages/_layout.html" %}}.'
        )
    digests = [base64.b64encode(hashlib.sha256(code.encode()).digest()).decode() for code in inline]
    scripts = " ".join([SCRIPT_POLICY, *(f"'sha256-{digest}'" for digest in digests)])
    rules = [*POLICY, scripts, WORKER_POLICY] if page.name in PYTHON_PAGES else POLICY
    policy = "; ".join([*rules, RELAY_POLICY] if page.name in RELAY_PAGES else rules)
    first = f'<meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="{policy}">'
    last = ""
    for link in links:
        kind = f' type="{link["type"]}"' if "type" in link else ""
        last += f'<link rel="{link["rel"]}"{kind} href="{page.root}{link["file"]}">'
    html = html.strip().replace("<head>", f"<head>{first}", 1)
    # A checkout on Windows may have other line ends, and checksums are of files with ours.
    html = html.replace("</head>", f"{last}</head>", 1).replace("\r\n", "\n")
    # Tells the service worker which release a page is from, even on a host that adds to pages.
    revision = hashlib.sha256(html.encode()).hexdigest()[:12]
    return html.replace("</head>", f'<meta content="{revision}" name="revision"></head>', 1)
