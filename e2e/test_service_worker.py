"""The service worker keeps one whole release, and changes it only between matches."""

import json
import shutil

import pytest
from selenium.webdriver.support.wait import WebDriverWait

from e2e.conftest import PROBE
from e2e.drivers import ask_probe
from tools.environment import WEB, exclusive
from tools.site.build import build

pytestmark = pytest.mark.offline

RELEASE = "probe.lazy().then(module => module.release)"
SETTINGS = "fetch('settings.json').then(response => response.json())"
# Looks for a new release, and gives the state in which its installation ends.
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker.state === "installing") await new Promise(done => worker.onstatechange = done);
  return worker.state;
}"""
# Settles once a waiting release has asked this tab twice, so that the first poll is surely over.
TWO_POLLS = """new Promise(done => {
  let polls = 0;
  navigator.serviceWorker.addEventListener("message", () => ++polls === 2 && done());
})"""


@pytest.fixture(scope="session")
def releases(probe_site, shared_folder):
    """Two builds that differ in one script."""
    second = shared_folder / "second"
    with exclusive("test-second"):
        if not second.exists():
            source = shutil.copytree(PROBE, shared_folder.resolve() / "second-source")
            for name, old, new in (
                ("probe", "../../web", WEB.as_posix()),
                ("lazy", "first", "second"),
            ):
                script = source / f"{name}.js"
                script.write_text(script.read_text().replace(old, new))
            build(second, source)
    return probe_site, second


@pytest.fixture
def host(serve, probe_site):
    return serve(probe_site)


def visit(page, url, *, idle=True):
    page.goto(url)
    page.evaluate("idle => { probe.idle = idle; probe.keepOffline() }", idle)
    page.wait_for_function("probe.statuses.includes('ready')")
    return page


@pytest.mark.slow
def test_after_one_visit_a_restarted_browser_needs_no_host(restart_browser, host):
    host.redirects = {"index.html": host.folder}
    host.files["settings.json"] = '{"name": "Médiathèque"}'
    page = visit(restart_browser().new_page(), host.url)
    assert page.evaluate("probe.statuses") == ["preparing", "ready"]
    host.stop()
    assert page.evaluate(RELEASE) == "first"

    page = restart_browser().new_page()
    visit(page, f"{host.url}index.html?game=focus&lang=it#link")
    assert page.evaluate("probe.start()") == {"code": "started"}
    assert page.evaluate(SETTINGS) == {"name": "Médiathèque"}
    page.goto(f"{host.url}de/about.html?from=box")
    assert page.inner_text("h1") == "Hallo <Watson>"


def test_settings_come_from_the_host_while_it_is_there(page, host):
    visit(page, host.url)
    host.files["settings.json"] = '{"name": "New"}'
    assert page.evaluate(SETTINGS) == {"name": "New"}
    host.files = {}
    assert page.evaluate("fetch('settings.json').then(({ status }) => status)") == 404


def test_a_host_that_is_down_for_one_visit_erases_none_of_the_librarys_files(page, host, watch):
    watch.allow("404")
    own = {"settings.json": '{"name": "Lac"}', "zoo.deck.json": '{"title": "Zoo"}'}
    read = "names => Promise.all(names.map(async name => (await fetch(name)).text()))"
    host.files = dict(own)
    visit(page, host.url)
    assert page.evaluate(read, list(own)) == list(own.values())
    host.files = dict.fromkeys([*own, "release.json"], "<h1>Back soon</h1>")
    assert page.evaluate(read, list(own)) == list(own.values())
    host.dropped = {"*"}
    assert page.evaluate(read, list(own)) == list(own.values())
    host.stop()
    assert page.evaluate(read, list(own)) == list(own.values())


def test_the_librarys_decks_are_kept_before_anyone_asks_for_them(page, host):
    host.files["zoo.deck.json"] = "zebra"
    page.goto(host.url)
    page.evaluate("probe.keepOffline(['zoo.deck.json'])")
    page.wait_for_function("probe.statuses.includes('ready')")
    host.stop()
    assert page.evaluate("fetch('zoo.deck.json').then(response => response.text())") == "zebra"


@pytest.mark.slow
def test_a_release_waits_for_every_match_and_downloads_only_changes(context, host, releases):
    playing = visit(context.new_page(), host.url, idle=False)
    idle = visit(context.new_page(), host.url)
    context.new_page().goto(f"{host.url}fr/about.html")
    host.site = releases[1]
    host.requests.clear()
    assert idle.evaluate(UPDATE) == "installed"
    old, new = (set(json.loads((r / "release.json").read_text())["files"]) for r in releases)
    assert set(host.requests) <= (new - old) | {"index.html", "service-worker.js", "settings.json"}

    playing.evaluate(TWO_POLLS)
    visit(playing, host.url, idle=False)  # Even a reload stays on the release of its match.
    playing.evaluate(TWO_POLLS)
    assert playing.evaluate(RELEASE) == "first"

    host.stop()
    with idle.expect_event("load"), playing.expect_event("load"):
        playing.evaluate("probe.idle = true")
    assert [page.evaluate(RELEASE) for page in (playing, idle)] == ["second", "second"]


@pytest.mark.parametrize("fault", ["dropped", "cut", "truncated", "old page"])
@pytest.mark.slow
def test_a_broken_update_leaves_the_old_release_and_is_tried_again(page, host, releases, fault):
    visit(page, host.url, idle=False)
    host.site = releases[1]
    if fault == "old page":
        host.files["index.html"] = (releases[0] / "index.html").read_bytes()
    else:
        setattr(host, fault, {"assets/lazy-*"})
    assert page.evaluate(UPDATE) == "redundant"
    host.stop()
    assert visit(page, host.url, idle=False).evaluate(RELEASE) == "first"

    host.files, host.dropped, host.cut, host.truncated = {}, set(), set(), set()
    host.start()
    assert page.evaluate(UPDATE) == "installed"


@pytest.mark.slow
def test_a_first_visit_cut_short_says_so_and_recovers(page, host):
    host.dropped = {"*/rules-*"}
    page.goto(host.url)
    page.evaluate("probe.keepOffline()")
    page.wait_for_function("probe.statuses.includes('unavailable')")
    host.dropped = set()
    page.evaluate("dispatchEvent(new Event('online'))")
    page.wait_for_function("probe.statuses.includes('ready')")
    assert page.evaluate("probe.statuses") == ["preparing", "unavailable", "preparing", "ready"]


@pytest.mark.slow
def test_emptied_caches_are_not_called_ready_and_fill_again(page, host, watch):
    watch.allow("404")
    visit(page, host.url)
    page.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    )
    host.dropped = {"fr/about.html"}
    page.reload()
    page.evaluate("probe.keepOffline()")
    page.wait_for_function("probe.statuses.includes('unavailable')")
    assert page.evaluate("probe.statuses") == ["preparing", "unavailable"]
    host.dropped = set()
    assert visit(page, host.url).evaluate("probe.statuses") == ["preparing", "ready"]
    host.stop()
    page.goto(f"{host.url}fr/about.html")
    assert page.inner_text("h1") == "Bonjour <Watson>"


@pytest.mark.slow
def test_a_host_may_add_to_pages(page, host, releases):
    host.files["index.html"] = (releases[0] / "index.html").read_bytes() + b"<!-- counted -->"
    assert visit(page, host.url).evaluate("probe.statuses") == ["preparing", "ready"]


@pytest.mark.parametrize("folder", ["/library/games/junior/", "/library/games-2/"])
@pytest.mark.slow
def test_copies_and_the_hosts_own_pages_leave_each_other_alone(page, host, releases, folder):
    host.mounts[folder] = releases[1]
    visit(page, host.url)
    page.evaluate("caches.open('catalogue')")
    assert visit(page, host.origin + folder).evaluate(RELEASE) == "second"
    for hours in ("9 to 5", "10 to 6"):
        host.files["hours.html"] = f"<h1>{hours}</h1>"
        page.goto(f"{host.url}hours.html")
        assert page.inner_text("h1") == hours

    assert visit(page, host.url).evaluate(RELEASE) == "first"
    page.evaluate("probe.eraseOffline()")
    scopes = "navigator.serviceWorker.getRegistrations().then(all => all.map(one => one.scope))"
    assert page.evaluate(scopes) == [host.origin + folder]
    kept = page.evaluate("caches.keys()")
    assert [name for name in kept if folder not in name] == ["catalogue"]
    host.stop()
    assert visit(page, host.origin + folder).evaluate(RELEASE) == "second"


def test_other_browsers_start_python_with_the_host_gone(driver, host):
    driver.get(host.url)
    ask_probe(driver, "probe.keepOffline()")
    statuses = "return probe.statuses"
    WebDriverWait(driver, 60).until(lambda _: "ready" in driver.execute_script(statuses))
    assert driver.execute_script("return probe.start()") == {"code": "started"}
    host.stop()
    driver.get(f"{host.url}index.html?game=focus")
    assert ask_probe(driver, "return probe.start()") == {"code": "started"}
