"""Python starts on awkward hosts and in every browser, and says why when it cannot."""

import json
import zipfile
from fnmatch import fnmatch

import pytest

from e2e.drivers import ask_probe
from game.session import records
from game.session.address import new_session
from game.session.replay import Replayer
from tools.environment import ROOT

REQUEST = json.dumps({"do": "resume", "record": "not a save"})
ASK = "request => probe.ask(request)"
STARTED = {"code": "started"}
DOWNLOADS = ["*.wasm.bin", "*.js.bin", "*/stdlib-*", "*/bytecode-*", "*/rules-*", "*/worker-*"]
SCRIPTS = ["*/interpreter-*.js", "*/core-*.js", "*/core.js", "*/error-*.js"]
WRONG_TYPES = {f"*.{kind}": "text/html" for kind in ("wasm", "bin", "txt", "json")}


@pytest.fixture
def host(serve, probe_site):
    return serve(probe_site)


def start(page, url):
    page.goto(url)
    return page.evaluate("probe.start()")


def frame_in(host):
    sandbox = "allow-scripts allow-same-origin"
    host.files["/record.html"] = f'<iframe sandbox="{sandbox}" src="{host.url}"></iframe>'
    return f"{host.cross_site_origin}/record.html"


@pytest.mark.slow
def test_python_answers_in_silence_and_outlives_its_own_errors(page, host):
    said = []
    page.on("console", lambda message: said.append(message.text))
    assert start(page, host.url) == STARTED
    progress = page.evaluate("probe.progress")
    assert progress == sorted(progress)
    assert progress[0] < 0.5
    assert progress[-1] == 1

    code, message = page.evaluate("probe.ask('{').catch(error => [error.code, error.message])")
    assert code == "crashed"
    assert "JSONDecodeError" in message
    assert "refusal" in json.loads(page.evaluate(ASK, REQUEST))
    assert said == []
    assert page.evaluate("indexedDB.databases()") == []


@pytest.mark.parametrize("name", ["focus", pytest.param("spiderwick", marks=pytest.mark.slow)])
def test_one_seed_and_list_of_moves_give_the_same_views_as_on_cpython(page, host, name):
    session = new_session(
        {"game": name, "seats": "computer,computer", "seed": "7", "mode": "sherlock"}
    )
    while session.automatic():
        session.advance()
    steps = range(len(session.match.moves) + 1)
    requests = [{"do": "resume", "record": records.write(session)}]
    requests += [{"do": "replay", "step": step} for step in steps]
    start(page, host.url)
    answers = [json.loads(page.evaluate(ASK, json.dumps(request))) for request in requests]
    replay = Replayer(session)
    assert [answer["result"]["screen"] for answer in answers[1:]] == json.loads(
        json.dumps([replay.at(step) for step in steps])
    )


def test_the_wheel_holds_the_rules_byte_for_byte(probe_site):
    (wheel,) = probe_site.glob("assets/rules-*/*.bin")
    with zipfile.ZipFile(wheel) as archive:
        shipped = {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}
    files = (ROOT / "game").rglob("*.py")
    assert shipped == {file.relative_to(ROOT).as_posix(): file.read_bytes() for file in files}


@pytest.mark.slow
def test_python_starts_over_plain_http_with_wrong_types(page, host):
    host.types = WRONG_TYPES
    host.headers["X-Content-Type-Options"] = "nosniff"
    assert start(page, host.insecure_origin + host.folder) == STARTED
    assert page.evaluate("probe.keepOffline().then(() => probe.statuses)") == ["needs-https"]


@pytest.mark.slow
def test_python_starts_in_a_cross_site_frame_with_storage_denied(restart_browser, host, tmp_path):
    settings = tmp_path / "profile" / "Default" / "Preferences"
    settings.parent.mkdir(parents=True)
    settings.write_text(json.dumps({"profile": {"default_content_setting_values": {"cookies": 2}}}))
    page = restart_browser(is_whole=True).new_page()
    page.goto(frame_in(host))
    frame = page.frames[1]
    assert frame.evaluate("() => { try { localStorage } catch (e) { return e.name } }")
    assert frame.evaluate("probe.start()") == STARTED
    assert "refusal" in json.loads(frame.evaluate(ASK, REQUEST))
    assert frame.evaluate("probe.keepOffline().then(() => probe.statuses)") == ["unavailable"]


@pytest.mark.parametrize("fault", ["dropped", "cut", "truncated"])
@pytest.mark.slow
def test_a_file_that_does_not_arrive_whole_is_named(page, host, watch, fault):
    # PyScript imports its error plug-in too, and does not catch the failure.
    watch.allow("Failed to load resource", "dynamically imported module: .*/error-")
    for pattern in DOWNLOADS + SCRIPTS[:2] + (SCRIPTS[2:] if fault == "dropped" else []):
        setattr(host, fault, {pattern})
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        failure = start(page, host.url)
        assert failure["code"] == "missing", (pattern, failure)
        assert fnmatch(failure["file"], pattern)


@pytest.mark.slow
def test_a_cut_off_copy_in_the_browser_cache_does_not_block_a_retry(page, host):
    host.headers["Cache-Control"] = "max-age=31536000"
    host.truncated = {"*.wasm.bin"}
    assert start(page, host.url)["code"] == "missing"
    host.truncated = set()
    assert page.evaluate("probe.start()") == STARTED


@pytest.mark.parametrize("pattern", ["*.wasm.bin", "*/interpreter-*.js", "*/core.js"])
@pytest.mark.slow
def test_a_stalled_download_is_given_up(page, host, pattern):
    host.stalled = {pattern}
    page.clock.install()
    page.goto(host.url)
    page.evaluate("void probe.start().then(result => { window.result = result })")
    for _ in range(100):
        page.clock.run_for(10_000)
        if result := page.evaluate("window.result"):
            break
    assert result["code"] == "stalled"


def test_no_download_waits_for_the_interpreter(page, host):
    host.stalled = {"*.wasm.bin"}
    page.goto(host.url)
    with page.expect_response("**/interpreter-*.js"):
        page.evaluate("void probe.start()")
    for pattern in DOWNLOADS + SCRIPTS:
        assert any(fnmatch(name, pattern) for name in host.requests), pattern


def test_a_browser_without_webassembly_downloads_nothing(page, host):
    page.add_init_script("delete globalThis.WebAssembly")
    assert start(page, host.url)["code"] == "no-wasm"
    assert not any(name.endswith(".bin") for name in host.requests)


@pytest.mark.slow
def test_rules_that_fail_to_install_are_a_crash(page, host, watch, probe_site):
    watch.allow("BadZipFile")
    (wheel,) = probe_site.glob("assets/rules-*/*.bin")
    host.files[wheel.relative_to(probe_site).as_posix()] = bytes(wheel.stat().st_size)
    assert start(page, host.url)["code"] == "crashed"


def test_other_browsers_start_python_in_a_frame_with_wrong_types(driver, host):
    host.types = WRONG_TYPES
    driver.get(frame_in(host))
    driver.switch_to.frame(0)
    assert ask_probe(driver, "return probe.start()") == STARTED
    assert "refusal" in json.loads(driver.execute_script("return probe.ask(arguments[0])", REQUEST))
