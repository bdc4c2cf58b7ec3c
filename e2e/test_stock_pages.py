"""The pages that the start-up benchmark compares ours with really start. Nothing is timed."""

import pytest

from tools.bench import stock_pages
from tools.bench.line import Line
from tools.bench.startup import READY


@pytest.mark.slow
def test_the_baseline_starts_a_match_and_the_floor_starts_no_python(browser, probe_site, tmp_path):
    stock_pages.write(tmp_path, next(probe_site.glob("assets/rules-*/*.bin")))
    with Line(tmp_path) as line, browser.new_page() as page:
        page.goto(f"{line.url}floor.html")
        page.wait_for_selector(READY, state="attached")
        assert not any("stdlib" in transfer.path for transfer in line.transfers)
        page.goto(f"{line.url}baseline.html")
        page.wait_for_selector(READY, state="attached", timeout=90_000)
        assert any(transfer.path.startswith("ludotheque_rules") for transfer in line.transfers)
