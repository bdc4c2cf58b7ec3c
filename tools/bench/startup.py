"""How soon a move can be played, against a stock PyScript page and against the floor."""

import os
import platform
import re
import tempfile
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext, Page, sync_playwright

from tools import chromium
from tools.bench import stock_pages
from tools.bench.line import Line
from tools.bench.slow_processor import slowed
from tools.site.build import build

RUNS = 7
SETTLING = 2000
READY = "html[data-state=ready]"
PAGES = {
    "ours": "site/index.html?game=focus&seats=human,computer&deal=composed",
    "baseline": "stock/baseline.html",
    "floor": "stock/floor.html",
}
# What shows at each moment of ours. The other pages have nothing to show until Python is up.
MOMENTS = {
    "playable": "html:has(canvas[data-drawn]) :is([data-move], [data-continue])",
    "python": READY,
    "moved": "html:is([data-moves='1'], [data-moves='2']), [data-mode=acting]",
}
PYTHON_FILES = re.compile(r"assets/(pyodide|stdlib|bytecode|rules|worker|interpreter|pyscript)-")
FIRST_SCREEN_TARGET = 100
PLAIN_HOST_TARGET = 6.5

# Times are taken in the page, from the start of its navigation.
STOPWATCH = """
window.marks = {};
const look = () => {
  for (const [name, selector] of Object.entries(%s)) {
    if (name in marks) continue;
    const isShown = (element) => element.checkVisibility() && element.complete !== false;
    const shown = [...document.querySelectorAll(selector)].some(isShown);
    if (shown) marks[name] = performance.now();
  }
  // A quick player takes the first card at once.
  if (marks.playable && !window.hasPressed && !sessionStorage.hasPressed) {
    window.hasPressed = sessionStorage.hasPressed = true;
    const press = (selector) => document.querySelector(selector)?.click();
    const take = () => ["[data-move]", "[data-continue]"].forEach(press);
    requestAnimationFrame(() => setTimeout(take));
  }
};
new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
setInterval(look, 50);
"""

FIRST = "first visit, until a move can be pressed (ms)"
FIRST_PYTHON = "first visit, until Python answers (ms)"
MOVED = "first visit, until a move that was pressed at once is answered (ms)"
LATER = "later visit, until a move can be pressed (ms)"
LATER_PYTHON = "later visit, until Python answers (ms)"
BYTES = "gzipped until Python answers (KB)"


@dataclass(frozen=True)
class Profile:
    name: str
    slowdown: int
    bits_per_second: float | None
    round_trip: float
    targets: dict[str, float]


PROFILES = [
    Profile("This machine", 1, None, 0, {FIRST: 0.2, FIRST_PYTHON: 0.58, LATER: 0.18}),
    Profile("Processor slowed four times, 10 Mbit/s, 20 ms", 4, 10e6, 0.02, {FIRST: 0.12}),
]


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch)
        build(folder / "site")
        stock_pages.write(folder / "stock", next(folder.glob("site/assets/rules-*/*.bin")))
        executable = chromium.executable(playwright.chromium)

        def new_browser() -> BrowserContext:
            # A profile on disk, as a visitor has: a private one caches no file as big as Python.
            return playwright.chromium.launch_persistent_context(
                tempfile.mkdtemp(dir=scratch), executable_path=executable, args=chromium.QUIET
            )

        with Line(folder) as line:
            with new_browser() as context:
                version = context.browser.version if context.browser else ""
                print(f"Chromium {version}, {platform.platform()}, {os.cpu_count()} cores")
                size = first_screen_size(context.pages[0], line)
            print(f"First screen: {size:.0f} KB gzipped (target {FIRST_SCREEN_TARGET})")
            with new_browser() as context:
                size = plain_host_size(context.pages[0], line, folder)
            print(f"First visit, if the host compresses nothing: {size:.2f} MB", end=" ")
            print(f"(target {PLAIN_HOST_TARGET})")
            for profile in PROFILES:
                line.bits_per_second, line.round_trip = profile.bits_per_second, profile.round_trip
                samples: dict[tuple[str, str], list[float]] = defaultdict(list)
                for name in list(PAGES) * RUNS:
                    with new_browser() as context:
                        for measure, value in visit_twice(context, line, name, profile).items():
                            samples[measure, name].append(value)
                report(profile, samples)


def first_screen_size(page: Page, line: Line) -> float:
    """All that the list of games asks for until Python is up, but Python's own files."""
    line.transfers.clear()
    page.goto(f"{line.url}site/index.html")
    page.wait_for_selector(READY, state="attached")
    return sum(t.size for t in line.transfers if not PYTHON_FILES.search(t.path)) / 1000


def plain_host_size(page: Page, line: Line, folder: Path) -> float:
    line.transfers.clear()
    page.goto(line.url + PAGES["ours"])
    page.wait_for_selector(READY, state="attached")
    return sum((folder / transfer.path).stat().st_size for transfer in line.transfers) / 1e6


def visit_twice(
    context: BrowserContext, line: Line, name: str, profile: Profile
) -> dict[str, float]:
    moments = MOMENTS if name == "ours" else dict.fromkeys(MOMENTS, READY)
    page = context.pages[0]
    page.set_default_timeout(300_000)
    # Being on the origin already, the page keeps its process, which can then be slowed.
    page.goto(f"{line.url}site/release.json")
    page.wait_for_timeout(SETTLING)  # A browser's own start takes both cores at first.
    page.add_init_script(STOPWATCH % moments)
    assert context.browser is not None

    line.transfers.clear()
    with slowed(context.browser, profile.slowdown):
        page.goto(line.url + PAGES[name], wait_until="commit")
        first, first_python, moved = (mark(page, moment) for moment in moments)
    ready_at = (page.evaluate("performance.timeOrigin") + first_python) / 1000
    size = sum(t.size for t in line.transfers if t.asked_at <= ready_at) / 1000

    if name == "ours":
        page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
    page.wait_for_timeout(SETTLING)  # For the browser to write its caches.
    with slowed(context.browser, profile.slowdown):
        page.reload(wait_until="commit")
        later, later_python = mark(page, "playable"), mark(page, "python")
    return {
        FIRST: first,
        FIRST_PYTHON: first_python,
        MOVED: moved,
        LATER: later,
        LATER_PYTHON: later_python,
        BYTES: size,
    }


def mark(page: Page, name: str) -> float:
    reached = page.wait_for_function("name => window.marks?.[name]", arg=name, polling=200)
    return float(reached.json_value())


def report(profile: Profile, samples: dict[tuple[str, str], list[float]]) -> None:
    print(f"\n{profile.name}. Median (least to most) of {RUNS} runs.\n")
    print(f"| measure | {' | '.join(PAGES)} | ours / baseline | target |")
    print("|---" * (len(PAGES) + 3) + "|")
    for measure in (FIRST, FIRST_PYTHON, MOVED, LATER, LATER_PYTHON, BYTES):
        runs = [samples[measure, name] for name in PAGES]
        cells = [f"{median(run):.0f} ({min(run):.0f} to {max(run):.0f})" for run in runs]
        ratio = median(samples[measure, "ours"]) / median(samples[measure, "baseline"])
        target = profile.targets.get(measure, "")
        print(f"| {measure} | {' | '.join(cells)} | {ratio:.2f} | {target} |", flush=True)
