"""What the build promises to those who write pages."""

import gzip
import json
import shutil

import pytest

from e2e.conftest import PROBE
from tools.environment import PROJECT, SetupError
from tools.protocol.catalogue import page_games
from tools.site.build import build

VERSION = PROJECT["project"]["version"]


def test_a_content_page_reads_without_javascript(new_context, serve, probe_site):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(f"{serve(probe_site).url}fr/about.html")
    assert page.title() == "Bonjour <Watson>"
    assert page.get_attribute("html", "lang") == "fr"
    assert page.get_attribute("h1", "title") == "Bonjour"
    assert page.get_attribute("a", "href") == "../index.html?lang=fr"
    assert page.inner_text("a") == f"about {VERSION}"
    assert page.locator("span > svg[aria-hidden=true] path").count() > 0
    shipped = {text.split()[0] for text in page.locator("summary").all_inner_texts()}
    assert shipped >= {"Python", "Pyodide", "micropip", "@pyscript/core", "polyscript"}
    assert all(len(text) > 200 for text in page.locator("details pre").all_text_contents())


def test_a_page_may_speak_every_language(new_context, serve, probe_site):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(serve(probe_site).url)
    assert page.locator("p[lang]").count() == 4
    assert page.text_content("p[lang=it] a[href='it/about.html']") == "Ciao you"


def test_scripts_get_their_styles_texts_and_icons(page, serve, probe_site):
    page.goto(serve(probe_site).url)
    assert page.evaluate("booted") == f"version {VERSION}"
    assert page.evaluate("getComputedStyle(document.querySelector('h1')).color") == "rgb(1, 2, 3)"
    assert "Ciao" in page.evaluate("probe.text('it').then(module => module.default)")
    width = """async () => {
      const image = new Image();
      image.src = `data:image/svg+xml,${encodeURIComponent((await probe.lazy()).icons.pet)}`;
      await image.decode();
      return image.naturalWidth;
    }"""
    assert page.evaluate(width) == 32


def test_a_page_refuses_inline_script(page, serve, probe_site, watch):
    watch.allow("Content Security Policy")
    page.goto(serve(probe_site).url)
    page.evaluate("""document.body.append(
      Object.assign(document.createElement("script"), {textContent: "window.ran = true"}))""")
    assert page.evaluate("window.ran") is None
    assert watch.heard


def test_the_watch_hears_console_errors_and_uncaught_errors(page, serve, probe_site, watch):
    page.goto(serve(probe_site).url)
    with page.expect_event("pageerror"):
        page.evaluate("console.error('logged'); setTimeout(() => { throw new Error('thrown') })")
    assert len(watch.problems) == 2
    watch.allow("logged", "thrown")


def test_the_watch_hears_a_request_to_another_origin(page, host, watch):
    host.files["/bare.html"] = '<img src="http://elsewhere.invalid/counter.png">'
    page.goto(f"{host.origin}/bare.html")
    assert any("another origin" in problem for problem in watch.problems)
    watch.allow("elsewhere.invalid")


def test_the_site_can_be_installed_as_an_app(restart_browser, serve, probe_site):
    browser = restart_browser(is_whole=True)
    page = browser.new_page()
    page.goto(serve(probe_site).url)
    errors = browser.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert errors == {"installabilityErrors": []}


def test_the_release_lists_its_files_and_holds_none_that_hosts_mistype(probe_site):
    files = {f.relative_to(probe_site).as_posix() for f in probe_site.rglob("*") if f.is_file()}
    listed = set(json.loads((probe_site / "release.json").read_text())["files"])
    assert files == listed | {"release.json"}
    assert not [name for name in files if name.endswith((".mjs", ".toml", ".py"))]


def test_python_ships_once_and_is_small_on_a_host_that_compresses_nothing(probe_site):
    (wasm,) = probe_site.glob("assets/pyodide-*.wasm*")
    assert gzip.decompress(wasm.read_bytes()).startswith(b"\0asm")
    patterns = ("**/*.bin", "interpreter-*.js", "pyscript-*/*.js")
    files = [file for pattern in patterns for file in (probe_site / "assets").glob(pattern)]
    assert sum(file.stat().st_size for file in files) < 6_000_000


def test_a_mistake_in_a_page_fails_the_build_and_writes_nothing(tmp_path):
    source = shutil.copytree(PROBE, tmp_path.resolve() / "source")
    (source / "pages" / "about.html").write_text('{{ t("absent") }}')
    with pytest.raises(SetupError, match='no message "absent"'):
        build(tmp_path / "site", source)
    assert not (tmp_path / "site").exists()


def test_the_offline_copy_holds_each_board_once(site):
    assert len(list(site.glob("assets/board-*.js"))) == len(page_games())
