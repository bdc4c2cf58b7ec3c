"""Debian's Orca and a whole Chromium, on a screen and a session bus of their own."""

import os
import re
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TextIO

from e2e.drivers import program, virtual_screen

PATIENCE = 60
MOST_STOPS = 30
# What Orca says of a place where Tab stops.
STOP = r"(button|link|pressed)\.$"
# Orca logs what it would say even with no voice, so no sound device is needed.
CUSTOMIZATIONS = """
from orca import debug, speech
debug.debugFile.reconfigure(line_buffering=True)
speech.init = lambda: None
"""
# The usual bus would also start a desktop's portals, which mount a folder.
BUS = """<busconfig>
  <type>session</type> <listen>unix:tmpdir=/tmp</listen> <servicedir>.</servicedir>
  <policy context="default">
    <allow own="*"/> <allow send_destination="*"/> <allow receive_sender="*"/>
  </policy>
</busconfig>"""
SERVICE = Path("/usr/share/dbus-1/services/org.a11y.Bus.service")
SPOKEN = re.compile(r"SPEECH OUTPUT: '(.*?)'\s*(?:voice=\w+)?\s*(?:\{.*|\[.*|None)?$")


class Listener:
    """Presses real keys, and knows of the page only what Orca says."""

    def __init__(self, log: TextIO, env: dict[str, str]) -> None:
        self.env = env
        self.heard: list[str] = []
        self._log = log
        self._unfinished = ""

    def listen(self) -> list[str]:
        *lines, self._unfinished = (self._unfinished + self._log.read()).split("\n")
        found = filter(None, map(SPOKEN.search, lines))
        self.heard += filter(None, (" ".join(each[1].split()) for each in found))
        return self.heard

    def hear(self, pattern: str, since: int = 0) -> list[str]:
        """Wait for these words. Gives all that was said until then."""
        deadline = time.monotonic() + PATIENCE
        while not any(re.search(pattern, said) for said in self.listen()[since:]):
            assert time.monotonic() < deadline, f"no {pattern!r} in {self.heard[since:]}"
            time.sleep(0.05)
        return self.heard[since:]

    def press(self, key: str, *awaited: str) -> list[str]:
        """Gives all that was said until each of these was heard."""
        since = len(self.listen())
        self.xdotool("key", key)
        for pattern in awaited:
            self.hear(pattern, since)
        return self.heard[since:]

    def tab_to(self, pattern: str, key: str = "Tab") -> str:
        for _ in range(MOST_STOPS):
            for said in self.press(key, STOP):
                if re.search(pattern, said) and re.search(STOP, said):
                    return said
        raise AssertionError(f"{key} does not lead to {pattern!r}: {self.heard}")

    def xdotool(self, *words: str) -> None:
        subprocess.run([program("xdotool"), *words], env=self.env, check=True, timeout=PATIENCE)


@contextmanager
def orca(home: Path) -> Iterator[Listener]:
    """A browser that is started with the listener's `env` is read out."""
    (home / "orca-customizations.py").write_text(CUSTOMIZATIONS)
    (home / "bus.conf").write_text(BUS)
    (home / SERVICE.name).symlink_to(SERVICE)
    log = home / "orca.log"
    log.touch()
    with ExitStack() as stack:
        env = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "XDG_RUNTIME_DIR": str(home),
            "LANG": "C.UTF-8",
            "GSETTINGS_BACKEND": "memory",
            "ACCESSIBILITY_ENABLED": "1",
            "DISPLAY": stack.enter_context(virtual_screen()),
        }
        # The bus lasts until its input is closed.
        session = [program("dbus-run-session"), f"--config-file={home}/bus.conf"]
        session += ["sh", "-c", "echo $DBUS_SESSION_BUS_ADDRESS; cat"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        bus = stack.enter_context(subprocess.Popen(session, env=env, text=True, **pipes))
        env["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        command = [program("orca"), "--user-prefs", home, "--debug-file", log]
        command += ["--disable", "braille,sound,key-echo"]
        reader = stack.enter_context(subprocess.Popen(command, env=env))
        stack.callback(reader.kill)
        listener = Listener(stack.enter_context(log.open()), env)
        listener.hear("Screen reader on")
        yield listener
