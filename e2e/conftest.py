"""The built site, hosts for it, and watched browsers. docs/building.md describes each fixture."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e import drivers
from e2e.cpython_rules import CPythonRules
from e2e.host import Host
from e2e.live import camera_browser, launch_inside, live_browser, network, new_device  # noqa: F401
from e2e.watch import Watch
from tools import chromium
from tools.environment import exclusive
from tools.site.build import build

PROBE = Path(__file__).parent / "probe"
# Names resolve to this machine or not at all, so no test can reach out.
NAMES = "MAP library.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"
# Optimising WebAssembly in the background takes a core, and a test is over before it pays.
NO_OPTIMISER = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"
USUAL = {"locale": "en-GB", "reduced_motion": "reduce", "viewport": {"width": 900, "height": 620}}
NEED_MORE_PROGRAMS = {"driver", "relay"}
# Chromium draws parts of its own window as web pages, which nobody sees and which take 40% of a
# short test. This flag replaces Playwright's, so the second half repeats what that turns off.
UNUSED_FEATURES = [
    *("InitialWebUI", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"),
    *("WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "WebUIOmniboxPopup", "WebUIReloadButton"),
    *("AimEnabled", "AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync"),
    *("DestroyProfileOnBrowserClose", "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades"),
    *("LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"),
    *("PaintHolding", "PreconnectToSearch", "ThirdPartyStoragePartitioning"),
]

# Long enough for Python to start on a busy machine.
expect.set_options(timeout=30_000)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if NEED_MORE_PROGRAMS.intersection(item.fixturenames):
            item.add_marker("slow")


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory):
    """A folder for this run, the same for all of its workers."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture(scope="session")
def site(shared_folder):
    if built := os.environ.get("LUDOTHEQUE_SITE"):
        assert Path(built, "index.html").is_file(), f"LUDOTHEQUE_SITE: no site in {built}"
        return Path(built).resolve()
    with exclusive("test-site"):
        if not (shared_folder / "site").exists():
            build(shared_folder / "site")
    return shared_folder / "site"


@pytest.fixture(scope="session")
def probe_site(shared_folder):
    """The real runtime and service worker under a bare page, which hands them to the test."""
    with exclusive("test-probe"):
        if not (shared_folder / "probe").exists():
            build(shared_folder / "probe", PROBE)
    return shared_folder / "probe"


@pytest.fixture
def hosts():
    running = []
    yield running
    for host in running:
        host.stop()


@pytest.fixture
def serve(hosts):
    def start(folder, *where):
        hosts.append(Host(folder, *where))
        return hosts[-1]

    return start


@pytest.fixture
def host(serve, site, request):
    host = serve(site)
    if not any(map(request.node.get_closest_marker, ("offline", "pyodide"))):
        host.rules = CPythonRules()
    return host


@pytest.fixture
def watch(hosts):
    watch = Watch(hosts)
    yield watch
    assert watch.problems == []


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, browser_type):
    return {
        **browser_type_launch_args,
        "executable_path": chromium.lightest(browser_type),
        "args": [
            *chromium.QUIET,
            NO_OPTIMISER,
            "--disable-gpu",  # Without a real one, it is emulated, and slower than none.
            f"--disable-features={','.join(UNUSED_FEATURES)}",
            "--no-proxy-server",
            f"--host-resolver-rules={NAMES}",
        ],
    }


@pytest.fixture
def new_context(watch, new_context, request):
    """Playwright's own fixture, watched. Its `context` and `page` are made through this."""

    # Keeping the site for offline play would double the time of most tests.
    offline = request.node.get_closest_marker("offline")
    usual = USUAL | {"service_workers": "allow" if offline else "block"}

    def watched(**options):
        context = new_context(**{**usual, **options})
        context.set_default_timeout(30_000)
        watch.attach(context)
        return context

    return watched


@pytest.fixture
def restart_browser(watch, browser_type, browser_type_launch_args, tmp_path):
    """Each call closes the last browser and opens another on the same profile.

    Only a whole Chromium reads a profile's settings, and can install an app.
    """
    running = []

    def restart(is_whole=False, **options):
        if running:
            running.pop().close()
        options = {**browser_type_launch_args, **USUAL, **options}
        if is_whole:
            options["executable_path"] = chromium.executable(browser_type)
        running.append(browser_type.launch_persistent_context(tmp_path / "profile", **options))
        running[0].set_default_timeout(30_000)
        watch.attach(running[0])
        return running[0]

    yield restart
    for context in running:
        context.close()


@pytest.fixture(params=["firefox", "webkit"])
def driver(request, hosts):
    with getattr(drivers, request.param)() as driver:
        driver.set_script_timeout(120)
        driver.set_window_size(1100, 850)
        yield driver
