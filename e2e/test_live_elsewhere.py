"""Live play with Firefox, and through a relay. Both are run only with `--all`."""

import json
import subprocess
import time
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver import Keys

from e2e import drivers
from e2e.live import (
    FOCUS,
    ONLY_THE_RELAY,
    LivePlayer,
    expect_link,
    invitation,
    pair,
    paste,
    reply_to,
)
from tools.network import free_port


@contextmanager
def serving(network, port, *command, **how):
    """Run a server inside the network, until the block ends."""
    with subprocess.Popen(network.command(*command), stdout=subprocess.DEVNULL, **how) as server:
        try:
            deadline = time.monotonic() + 30
            while not network.is_listening(port):
                assert server.poll() is None, f"{command[0]} has stopped"
                assert time.monotonic() < deadline, f"{command[0]} does not answer"
                time.sleep(0.05)
            yield
        finally:
            server.terminate()


@pytest.fixture
def driver(network, new_device):
    """Firefox, inside the network."""
    port, (options, environment) = free_port(), drivers.firefox_setup()
    with serving(network, port, drivers.program("geckodriver"), f"--port={port}", env=environment):
        network.let_in(port)
        with webdriver.Remote(f"http://127.0.0.1:{port}", options=options) as firefox:
            firefox.implicitly_wait(60)
            yield firefox


@pytest.fixture
def relay(network, tmp_path):
    """Debian's coturn, on the network's loopback."""
    settings = {
        "listening-ip": "127.0.0.1",
        "relay-ip": "127.0.0.1",
        "user": "library:secret",
        "realm": "library.test",
        "log-file": "stdout",
        "pidfile": tmp_path / "pid",
        "db": tmp_path / "users",
        "relay-threads": 1,
    }
    switches = ["lt-cred-mech", "allow-loopback-peers", "no-cli", "no-tls", "no-dtls"]
    words = [f"--{name}={value}" for name, value in settings.items()] + [f"--{s}" for s in switches]
    with serving(network, 3478, drivers.program("turnserver"), "-n", *words):
        yield {"urls": "turn:127.0.0.1:3478", "username": "library", "credential": "secret"}


class Firefox:
    """What a `LivePlayer` needs of a page."""

    def __init__(self, driver):
        self.driver = driver

    def evaluate(self, script, *arguments):
        return self.driver.execute_script(f"return ({script})(...arguments)", *arguments)

    def find(self, selector):
        return self.driver.find_element("css selector", selector)


def test_chromium_and_firefox_pair_both_ways(new_device, driver, host):
    firefox, chromium = Firefox(driver), new_device(FOCUS)
    driver.get(invitation(chromium, "watson").replace("#", "?pace=instant#"))
    firefox.find("[data-name]").send_keys("Zoé", Keys.ENTER)
    paste(chromium, firefox.find("[data-reply]").get_attribute("data-reply"))
    expect_link(chromium, "connected")
    LivePlayer({"holmes": chromium, "watson": firefox}, FOCUS).play_to_the_end()

    driver.get(f"{host.url}?{FOCUS}&pace=instant")
    link = firefox.find("[data-invite]").get_attribute("data-invite")
    assert len(link) <= 300
    firefox.find("[data-take-reply]").send_keys(reply_to(chromium, link), Keys.ENTER)
    expect_link(chromium, "connected")
    player = LivePlayer({"holmes": firefox, "watson": chromium}, FOCUS)
    player.play()
    player.play()


def test_two_homes_meet_through_the_library_s_relay(new_device, relay, host):
    host.files["settings.json"] = json.dumps({"iceServers": [relay]})
    table, guest = new_device(), new_device()
    for page in (table, guest):
        page.add_init_script(ONLY_THE_RELAY)
    table.goto(f"{host.url}?{FOCUS}&pace=instant")
    pair(table, guest, "watson")
    player = LivePlayer({"holmes": table, "watson": guest}, FOCUS)
    player.play()
    player.play()
    guest.goto(f"{host.url}en/privacy.html")
    guest.get_by_text("127.0.0.1").wait_for()
