"""How the page keeps up during play: presses, frames, long matches and memory."""

import tempfile
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from game import links
from game.session import records
from game.session.address import new_session
from tools import chromium
from tools.bench.line import Line
from tools.site.build import build

PROBES = Path(__file__).with_name("probes.js")
NEXT = "[data-continue], [data-move]:enabled, [data-over] [data-focus]"
PRESSES = 100
FRAME = 1000 / 60
USUAL_MOVES = 200  # A whole match of Spiderwick for four.
ISOLATED = {
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
}


def visit(browser: Browser, address: str) -> Page:
    page = browser.new_page(viewport={"width": 820, "height": 1180}, service_workers="block")
    page.set_default_timeout(120_000)
    page.add_init_script(path=PROBES)
    page.goto(address)
    page.wait_for_selector("html[data-state=ready]")
    return page


def press(page: Page, count: int) -> dict[str, Any]:
    """Carry on if that is offered, or else press the first move. Gives what the probes saw."""
    for done in range(1, count + 1):
        page.wait_for_selector(NEXT)
        carry = page.locator("[data-continue]")
        (carry if carry.count() else page.locator(NEXT)).first.click()
        page.wait_for_function("done => probes.presses.length >= done", arg=done, polling=30)
    seen: dict[str, Any] = page.evaluate("({ ...probes, countFrames: null })")
    return seen


def slowest(samples: list[float]) -> float:
    """The 95th percentile."""
    return quantiles(samples, n=20, method="inclusive")[-1]


def smoothness(browser: Browser, site: str, name: str) -> None:
    query = f"game={name}&seats=human,computer&level=hard&mode=sherlock&secrets=2&pace=fast&seed=1"
    page = visit(browser, f"{site}?{query}")
    page.evaluate("probes.countFrames()")
    seen = press(page, PRESSES)
    for kind, uses_python in (("that select", False), ("that go to Python", True)):
        presses = [p for p in seen["presses"] if p["usesPython"] == uses_python]
        if len(presses) > 1:
            shown, answered = (slowest([p[k] for p in presses]) for k in ("shown", "answered"))
            delay = slowest([p["changed"] - p["start"] for p in presses])
            row(
                f"{name}: {len(presses)} presses {kind}, 95th percentile",
                f"shows in frame {shown:.0f}, answered in frame {answered:.0f} ({delay:.0f} ms)",
            )
    thoughts = [
        (r["start"], r["end"]) for r in seen["requests"] if r["name"] == "advance" and "end" in r
    ]
    during = [
        (a, b)
        for a, b in pairwise(seen["frames"])
        if any(s < b <= e + FRAME / 2 for s, e in thoughts)
    ]
    dropped = sum(b - a > 1.9 * FRAME for a, b in during)
    row(f"{name}: frames dropped in {len(thoughts)} automatic moves", f"{dropped} of {len(during)}")
    page.wait_for_selector(NEXT)
    page.wait_for_timeout(3000)
    before = page.evaluate("probes.paints")
    page.wait_for_timeout(3000)
    row(f"{name}: redraws in 3 s of rest", str(page.evaluate("probes.paints") - before))
    page.close()


def dawdling_match(length: int) -> str:
    """A link to a match in which no child ever finds the guide, so that it can be any length."""
    table = new_session({"game": "spiderwick", "seats": "human,human,human,human", "seed": "1"})
    while len(table.match.moves) < length:
        moves = table.match.legal(seat := table.match.to_move[0])
        table.match.play(
            seat, "stop" if "stop" in moves else moves[len(table.match.moves) % len(moves)]
        )
    return links.pack(records.write(table))


def long_match(browser: Browser, site: str) -> None:
    costs: dict[int, list[float]] = {1: [], 10: []}
    loads: dict[int, list[float]] = {1: [], 10: []}
    for times in [1, 10] * 3:
        page = visit(browser, f"{site}?pace=instant#{dawdling_match(times * USUAL_MOVES)}")
        seen = press(page, 20)
        costs[times] += [p["changed"] - p["start"] for p in seen["presses"]]
        loads[times] += [r["end"] - r["start"] for r in seen["requests"] if r["name"] == "resume"]
        page.close()
    for measure, samples in (("a move, saved and shown,", costs), ("loading", loads)):
        usual, long = median(samples[1]), median(samples[10])
        figure = f"{long / usual:.2f} ({long:.1f} ms against {usual:.1f})"
        row(f"{measure} at {10 * USUAL_MOVES} moves against {USUAL_MOVES}", figure)


def memory(browser: Browser, site: str, name: str) -> None:
    page = visit(browser, f"{site}?game={name}&seats=computer,computer&length=short&pace=instant")
    sizes = {}
    for played in range(1, 51):
        page.locator("[data-over] [data-focus]").wait_for()
        if played in (5, 50):
            page.evaluate("probes.requests.length = probes.presses.length = 0")
            sizes[played] = (
                page.evaluate("performance.measureUserAgentSpecificMemory()")["bytes"] / 1e6
            )
        page.locator("[data-over] [data-focus]").click()
    figure = f"{sizes[50] / sizes[5]:.2f} ({sizes[50]:.1f} MB against {sizes[5]:.1f})"
    row(f"{name}: memory after 50 matches against 5", figure)
    page.close()


def row(measure: str, figure: str) -> None:
    print(f"| {measure} | {figure} |", flush=True)


TARGETS = """Targets: a press shows in frame 1, no frame is dropped, and nothing is redrawn at rest.
A late move takes at most 1.5 times an early one, loading 10 times, and memory 1.1 times."""


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        build(Path(scratch, "site"))
        browser = playwright.chromium.launch(
            executable_path=chromium.executable(playwright.chromium),
            args=[*chromium.QUIET, "--enable-blink-features=ForceEagerMeasureMemory"],
        )
        print(TARGETS, end="\n\n")
        print("| measure | figure |\n|---|---|")
        with Line(Path(scratch)) as line:
            site = f"{line.url}site/index.html"
            for name in ("focus", "spiderwick"):
                smoothness(browser, site, name)
            long_match(browser, site)
            line.more_headers = ISOLATED  # Only an isolated page may measure itself and its worker.
            for name in ("focus", "spiderwick"):
                memory(browser, site, name)


if __name__ == "__main__":
    main()
