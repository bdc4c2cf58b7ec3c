"""Live play: from a guest's press to its result on both screens, and what a guest downloads."""

import tempfile
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from tools import chromium
from tools.bench.line import Line
from tools.network import Network
from tools.site.build import build

PROBE = Path(__file__).with_name("live-probe.js")
MOVES = 100
TARGETS = "100 ms at the 95th percentile, and a guest downloads at most 20% of a first visit"
TABLES = {
    "focus": "game=focus&seats=human,remote&mode=sherlock&seed=1",
    # In the race both sides move, whereas the goblins sit out the search of the house.
    "spiderwick": "game=spiderwick&seats=human,remote&length=short&seed=1",
}


def visit(browser: Browser, line: Line, address: str) -> Page:
    page = browser.new_page(viewport={"width": 390, "height": 720}, service_workers="block")
    page.set_default_timeout(120_000)
    page.add_init_script(path=PROBE)
    line.transfers.clear()
    page.goto(address)
    page.wait_for_selector("html[data-state=ready]")
    return page


def downloaded(line: Line) -> int:
    return sum(transfer.size for transfer in line.transfers)


def measure(browser: Browser, line: Line, name: str) -> None:
    host = visit(browser, line, f"{line.url}index.html?{TABLES[name]}&pace=instant")
    link = host.get_attribute("[data-invite]", "data-invite") or ""
    first_visit = downloaded(line)
    guest = visit(browser, line, link.replace("#", "?pace=instant#"))
    guest.click("[data-continue]")
    host.fill("[data-take-reply]", guest.get_attribute("[data-reply]", "data-reply") or "")
    host.press("[data-take-reply]", "Enter")
    guest.wait_for_selector("html[data-moves]")
    size = downloaded(line)
    share = f"{size / first_visit:.0%} of a first visit's {first_visit / 1000:.0f} KB"
    print(f"| {name}: a guest's download, up to the table | {size / 1000:.0f} KB, {share} |")

    while guest.evaluate("probe.presses.length") <= MOVES:
        for page in (host, guest):
            page.evaluate("probe.press()")
    shown: list[list[dict[str, Any]]] = [page.evaluate("probe.shown") for page in (host, guest)]
    delays = [
        max(
            next(s["at"] for s in each if s["at"] > press["at"] and s["moves"] > press["moves"])
            for each in shown
        )
        - press["at"]
        for press in guest.evaluate("probe.presses")[:MOVES]
    ]
    slowest = quantiles(delays, n=20, method="inclusive")[-1]
    figure = f"median {median(delays):.0f} ms, 95th percentile {slowest:.0f} ms"
    print(f"| {name}: {MOVES} moves of a guest, shown on both screens | {figure} |", flush=True)
    for page in (guest, host):
        page.close()


def main() -> None:
    network = Network()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        build(site := Path(scratch, "site"))
        program = network.launcher(chromium.executable(playwright.chromium), Path(scratch))
        arguments = [*chromium.QUIET, "--no-proxy-server"]
        browser = playwright.chromium.launch(executable_path=program, args=arguments)
        print("| measure | figure |\n|---|---|")
        with Line(site) as line:
            network.let_out(line.server_port)
            for name in TABLES:
                measure(browser, line, name)
    network.close()
    print(f"\nTargets: {TARGETS}.")


if __name__ == "__main__":
    main()
