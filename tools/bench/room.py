"""A room through Mosquitto: a deciding vote's way to every guest, and what guests cost the host."""

import argparse
import gzip
import json
import select
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser, Page, sync_playwright

from tools import chromium
from tools.bench.line import Line
from tools.bench.live import downloaded, visit
from tools.environment import NODE
from tools.mosquitto import Mosquitto
from tools.network import Network
from tools.site.build import build

GUESTS = Path(__file__).with_name("room-guests.js")
TABLE = "game=focus&seats=remote,remote&seed=1&pace=instant"
SLOWEST_MS = 300
SLOWEST_RETURN = 5
LARGEST_DOWNLOAD = 0.1


def open_room(browser: Browser, line: Line, table: str = TABLE) -> tuple[Page, str]:
    host = visit(browser, line, f"{line.url}index.html?{table}")
    return host, host.get_attribute("[data-room]", "data-room") or ""


def join(browser: Browser, line: Line, host: Page, link: str) -> Page:
    guest = visit(browser, line, link)
    guest.click("[data-continue]")
    host.click(".asking [data-continue]")
    guest.wait_for_selector("html[data-moves]")
    return guest


def cost(browser: Browser) -> tuple[float, float]:
    """The processor seconds and the megabytes of the largest page, with its Python."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    sizes = [
        (int(Path(f"/proc/{each['id']}/statm").read_text().split()[1]), each["cpuTime"])
        for each in processes
        if each["type"] == "renderer"
    ]
    pages, seconds = max(sizes)
    return seconds, pages * 4096 / 1e6


def measure_download(browser: Browser, line: Line) -> bool:
    host, link = open_room(browser, line)
    first_visit = downloaded(line)
    guest = join(browser, line, host, link)
    size = downloaded(line)
    print(f"A guest downloads {size / 1000:.0f} KB, {size / first_visit:.1%} of a first visit.\n")
    for page in (guest, host):
        page.close()
    return size / first_visit < LARGEST_DOWNLOAD


def measure_returns(browser: Browser, line: Line, broker: Mosquitto) -> bool:
    """The seconds from the end of a break until the host and a guest are back at the table."""
    host, link = open_room(browser, line, TABLE.replace("remote", "human", 1))
    guest = join(browser, line, host, link)

    def wait_for(state: str) -> None:
        for page in (host, guest):
            page.wait_for_selector(f"html[data-link={state}][data-moves]")

    def restart() -> None:
        broker.stop()
        wait_for("lost")
        broker.start()

    def freeze() -> None:
        assert broker.process
        broker.process.send_signal(signal.SIGSTOP)
        wait_for("lost")
        broker.process.send_signal(signal.SIGCONT)

    breaks: dict[str, Callable[[], object]] = {
        "the guest reloads": lambda: guest.reload(wait_until="commit"),
        "the host reloads": lambda: host.reload(wait_until="commit"),
        "the broker restarts": restart,
        "the network is silent": freeze,
    }
    print("| break | back at the table, slowest of three |\n|---|---|")
    slowest = dict.fromkeys(breaks, 0.0)
    for name, cause in breaks.items():
        for _ in range(3):
            cause()
            start = time.monotonic()
            wait_for("connected")
            host.wait_for_selector("html[data-state=ready]")
            slowest[name] = max(slowest[name], time.monotonic() - start)
        print(f"| {name} | {slowest[name]:.1f} s |", flush=True)
    print()
    for page in (guest, host):
        page.close()
    return max(slowest.values()) <= SLOWEST_RETURN


def measure(browser: Browser, line: Line, broker: Mosquitto, count: int, moves: int) -> list[float]:
    """The slowest deciding votes and the host's time for a move, in ms, and its megabytes."""
    host, link = open_room(browser, line)
    release = host.get_attribute("meta[name=revision]", "content") or ""
    words = (*map(str, [*NODE, GUESTS]), broker.url, link, release, str(count), str(moves))
    pipe = subprocess.PIPE
    with subprocess.Popen(broker.network.command(*words), stdin=pipe, stdout=pipe) as guests:
        assert guests.stdin
        assert guests.stdout
        try:
            for _ in range(count):
                host.locator(".asking [data-continue]").first.dispatch_event("click")
            host.click("[data-to-table]")
            guests.stdout.readline()
            before, _ = cost(browser)
            guests.stdin.write(b"go\n")
            guests.stdin.flush()
            while not select.select([guests.stdout], [], [], 0.5)[0]:
                host.evaluate("document.querySelector('[data-over] [data-focus]')?.click()")
            times = json.loads(guests.stdout.readline())
        finally:
            guests.kill()
    after, megabytes = cost(browser)
    host.close()
    slowest = quantiles(times["deciding"], n=20, method="inclusive")[-1]
    each_move = (after - before) * 1000 / moves
    figures = [median(times["deciding"]), slowest, each_move, megabytes]
    print(f"| {count} | {' | '.join(f'{figure:.0f}' for figure in figures)} |", flush=True)
    return figures[1:]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=60)
    parser.add_argument("--guests", type=int, nargs="+", default=[3, 10, 30])
    parser.add_argument("--site", type=Path, help="one that is built already")
    options = parser.parse_args()
    network = Network()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        if not (site := options.site):
            build(site := Path(scratch, "site"))
        program = network.launcher(chromium.executable(playwright.chromium), Path(scratch))
        arguments = [*chromium.QUIET, "--no-proxy-server"]
        browser = playwright.chromium.launch(executable_path=program, args=arguments)
        broker = Mosquitto(network, Path(scratch))
        broker.start()
        try:
            with Line(site) as line:
                settings = json.dumps({"relay": broker.url})
                line.files["settings.json"] = gzip.compress(settings.encode())
                network.let_out(line.server_port)
                is_small = measure_download(browser, line)
                is_soon_back = measure_returns(browser, line, broker)
                print("| guests | deciding vote, median ms | 95th percentile ", end="")
                print("| host's ms a move | host's MB |\n|---|---|---|---|---|")
                rows = [measure(browser, line, broker, n, options.moves) for n in options.guests]
        finally:
            broker.stop()
    network.close()
    (_, *least), (slowest, *most) = rows[0], rows[-1]
    step = options.guests[-1] / options.guests[0]
    work, memory = (large / small for small, large in zip(least, most, strict=True))
    targets = {
        "a guest downloads under a tenth of a first visit": is_small,
        f"everyone is back within {SLOWEST_RETURN} s": is_soon_back,
        f"a deciding vote takes at most {SLOWEST_MS} ms": slowest <= SLOWEST_MS,
        f"{step:.0f} times the guests take {work:.1f} times the host's time": work <= step,
        f"and {memory:.2f} times its memory": memory <= step,
    }
    for target, is_met in targets.items():
        print(f"\n{'met' if is_met else 'MISSED'}: {target}", end="")
    print()


if __name__ == "__main__":
    main()
