"""Leads a page through every kind of screen, and names each."""

from playwright.sync_api import expect

from e2e.home import open_door, open_game, open_player_tools
from e2e.player import sit

PAGES = [
    "focus",
    "spiderwick",
    "librarians",
    "technician",
    "workshop",
    "privacy",
    "accessibility",
    "credits",
]


def dialog(page, name, opener):
    opener.click()
    expect(page.get_by_role("dialog")).to_be_visible()
    yield name
    page.keyboard.press("Escape")


def menu(page, prefix):
    opener = page.locator(".bar button").first
    yield from dialog(page, f"{prefix}-menu", opener)
    for index, name in enumerate(["rules", "words", "names", "sharing"]):
        opener.click()
        page.locator(".menu button").nth(index).click()
        expect(page.locator("dialog[open]:not(:has(.menu))")).to_be_visible()
        yield f"{prefix}-{name}"
        page.keyboard.press("Escape")


def ending(page, prefix, player):
    player.jump(lambda _: False)
    yield f"{prefix}-end"
    page.locator("[data-replay]").click()
    page.locator(".scrubber").fill("5")
    yield f"{prefix}-replay"


def focus(page, host, language):
    player = sit(page, host, f"game=focus&seats=human,human&mode=sherlock&seed=1&lang={language}")
    for name in ("curtain", "briefing"):
        page.wait_for_selector("[data-continue]")
        yield f"focus-{name}"
        player.press("[data-continue]")
    yield "focus-lesson"
    player.play()
    player.play()
    player.settle()
    yield "focus-picking"
    yield from dialog(page, "focus-clues", page.locator(".spot[aria-haspopup]").first)
    yield from menu(page, "focus")
    player.play("raise")
    player.settle()
    yield "focus-answering"
    for _ in range(3):
        player.play("accept" if player.match.view(None)["phase"] == "answering" else None)
    yield "focus-reveal"
    player = sit(page, host, f"game=focus&seats=human,computer&day=2026-12-25&lang={language}")
    player.settle()
    player.press("[data-move]")
    yield "focus-selected"
    page.keyboard.press("Escape")
    yield from ending(page, "focus", player)


def spiderwick(page, host, language):
    query = f"game=spiderwick&seats=computer,human,computer,computer&seed=5&lang={language}"
    sit(page, host, f"game=spiderwick&seats=computer,human&seed=1&lang={language}").settle()
    yield "spiderwick-hiding"
    player, seen = sit(page, host, query), set()
    player.settle()
    yield from menu(page, "spiderwick")

    def moment(match):
        view = match.view(None)
        return f"spiderwick-{view['stage']}-{view['phase']}"

    while player.match.outcome is None:
        seen.add(name := moment(player.match))
        yield name
        player.jump(lambda match: player.actor and moment(match) not in seen)
    yield from ending(page, "spiderwick", player)


def others(page, host, language):
    sit(page, host, f"game=focus&seats=human,computer&seed=1&lang={language}").settle()
    page.goto("about:blank")
    sit(page, host, f"game=focus&seats=human,computer&seed=1&lang={language}")
    page.wait_for_selector("[data-state=ready] [data-continue]")
    yield "continue"
    page.goto(f"{host.url}?lang={language}&pace=slow")
    page.wait_for_selector("[data-offline] [data-player]")
    yield "home"
    for name in ("focus", "spiderwick"):
        open_game(page, name)
        yield f"{name}-page"
        yield from dialog(page, f"{name}-setup", page.locator("[data-setup]"))
    open_player_tools(page)
    yield "players"
    page.click("[data-change-player]")
    yield "face-and-name"
    for _ in range(2):
        page.keyboard.press("Escape")
    open_door(page)
    yield "grown-ups"
    page.click("[data-import]")
    yield "import"
    host.shorten_listing()
    for name in PAGES:
        page.goto(f"{host.url}{language}/{name}.html")
        if name == "librarians":
            page.wait_for_selector("#zip button")
        if name == "technician":
            page.wait_for_selector("#checks li")
        yield f"page-{name}"
    page.add_init_script("delete window.WebAssembly")
    page.goto(f"{host.url}?lang={language}")
    yield "failure"


TOURS = [focus, spiderwick, others]
