"""Firefox and WebKit, as the system installs them, through Selenium."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException, TimeoutException
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait

FIREFOX_QUIET = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.proxy.type": 0,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}
# Optimising WebAssembly and emulating a graphics card take more of a short test than they give.
WEBKIT_LIGHT = {"JSC_useOMGJIT": "false", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}


def ask_probe(driver: WebDriver, script: str, *arguments):
    """WebKit may call a page loaded before its modules have run."""
    WebDriverWait(driver, 60).until(lambda _: driver.execute_script("return 'probe' in window"))
    return driver.execute_script(script, *arguments)


def shown(driver: WebDriver, selector: str, text: str = "") -> WebElement:
    """The first such element that is on the screen and holds the text, once there is one."""

    def find(_):
        found = driver.find_elements("css selector", selector)
        return next((e for e in found if e.is_displayed() and (not text or text in e.text)), None)

    wait = WebDriverWait(driver, 60, 0.1, [StaleElementReferenceException])
    try:
        return wait.until(find)
    except TimeoutException:
        page = driver.execute_script("return document.body.innerText")
        pytest.fail(f"no {selector} {text} at {driver.current_url}:\n{page}")


def reload(driver: WebDriver) -> None:
    """As a player does. Firefox's driver would go past the service worker."""
    page = driver.find_element("css selector", "html")
    driver.execute_script("setTimeout(() => location.reload())")
    WebDriverWait(driver, 60, 0.1).until(staleness_of(page))


def fit_phone(driver: WebDriver) -> None:
    """WebKit's own toolbar keeps its window about 450 pixels wide."""
    if driver.name == "firefox":
        size = {"width": 375, "height": 667}
        driver.browsing_context.set_viewport(driver.current_window_handle, size)
        return

    # A window that has only just opened may ignore the first request.
    def is_narrow(_):
        driver.set_window_size(375, 720)
        return driver.execute_script("return innerWidth") < 500

    WebDriverWait(driver, 10).until(is_narrow)


def firefox_setup() -> tuple[webdriver.FirefoxOptions, dict[str, str]]:
    """Firefox's options, and its driver's environment."""
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    for name, value in FIREFOX_QUIET.items():
        options.set_preference(name, value)
    # Without this variable a release of Firefox ignores the settings server given above.
    return options, {**os.environ, "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}


@contextmanager
def firefox() -> Iterator[WebDriver]:
    options, env = firefox_setup()
    options.enable_bidi = True  # Its window cannot be as narrow as a phone, but its viewport can.
    service = webdriver.FirefoxService(program("geckodriver"), env=env)
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit() -> Iterator[WebDriver]:
    if sys.platform == "darwin":
        with webdriver.Safari() as driver:
            yield driver
        return
    with ExitStack() as stack:
        env = os.environ | WEBKIT_LIGHT
        if "DISPLAY" not in env:
            env["DISPLAY"] = stack.enter_context(virtual_screen())
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=env)
        yield stack.enter_context(webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service))


@contextmanager
def virtual_screen() -> Iterator[str]:
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


def program(*names: str) -> str:
    for name in names:
        if found := shutil.which(name):
            return found
    pytest.fail(f"--all needs {names[-1]} on the PATH. See docs/building.md.", False)
