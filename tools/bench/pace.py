"""How long a child waits between two presses in Spiderwick's race, at the default pace."""

import argparse
import tempfile
from collections.abc import Sequence
from pathlib import Path
from statistics import median, quantiles
from typing import TypedDict

from playwright.sync_api import Browser, Page, sync_playwright

from tools import chromium
from tools.bench.line import Line
from tools.site.build import build

CHILD = Path(__file__).with_name("pace.js")
AT_ONCE = 4  # The pages mostly wait, so several share the processors.
TARGETS = (3.0, 8.0)


class Wait(TypedDict):
    seconds: float
    after: str  # The move that was pressed.
    until: str  # The first move that was then offered.


def visit(browser: Browser, address: str) -> Page:
    page = browser.new_page(viewport={"width": 820, "height": 1180}, service_workers="block")
    page.set_default_timeout(600_000)
    page.add_init_script(path=CHILD)
    page.goto(address)
    page.wait_for_function("child.firstRoll")
    return page


def race(browser: Browser, site: str, seeds: Sequence[int]) -> list[Wait]:
    query = "game=spiderwick&seats=human,computer&length=short&edition=3"
    pages = [visit(browser, f"{site}?{query}&seed={seed}") for seed in seeds]
    for page in pages:
        page.evaluate("child.start()")
    waits: list[Wait] = []
    for page in pages:
        page.wait_for_selector("html[data-outcome]")
        waits += page.evaluate("child.waits")
        page.close()
    return waits


def main(argv: Sequence[str] | None = None) -> int:
    """Print the figures as a Markdown table. Returns 1 if a target is missed."""
    parser = argparse.ArgumentParser(prog="pace", description=__doc__)
    parser.add_argument("--matches", type=int, default=AT_ONCE, help=f"default {AT_ONCE}")
    seeds = range(parser.parse_args(argv).matches)
    if not seeds:
        parser.error("--matches must be at least 1")
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        build(Path(scratch, "site"))
        browser = playwright.chromium.launch(
            executable_path=chromium.executable(playwright.chromium), args=chromium.QUIET
        )
        with Line(Path(scratch)) as line:
            site = f"{line.url}site/index.html"
            page = visit(browser, f"{site}?game=spiderwick&seats=human,computer")
            first_roll = page.evaluate("child.firstRoll - child.board") / 1000
            page.close()
            batches = (seeds[start : start + AT_ONCE] for start in seeds[::AT_ONCE])
            waits = [wait for batch in batches for wait in race(browser, site, batch)]
    print("| waits | median | 90th percentile |\n|---|---|---|")
    is_met = first_roll <= 1
    seconds = [wait["seconds"] for wait in waits]
    figures = median(seconds), quantiles(seconds, n=10, method="inclusive")[-1]
    print(f"| {len(seconds)} | {figures[0]:.1f} s | {figures[1]:.1f} s |")
    is_met &= all(figure <= target for figure, target in zip(figures, TARGETS, strict=True))
    print(f"\nThe first roll is offered {first_roll:.2f} s after the board.")
    print("Every target is met." if is_met else "A target is missed.")
    return int(not is_met)


if __name__ == "__main__":
    raise SystemExit(main())
