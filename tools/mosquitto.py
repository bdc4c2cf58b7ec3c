"""Debian's Mosquitto, set up as the technician's page says, on a private network's loopback."""

import os
import shutil
import subprocess
import time
from pathlib import Path

from ludotheque.server import LOOPBACK
from tools.network import Network, free_port

ADVISED = Path(__file__).parents[1] / "web/pages/librarians/mosquitto.conf"


class Mosquitto:
    def __init__(self, network: Network, folder: Path) -> None:
        self.network, self.folder, self.port = network, folder, free_port()
        self.url = f"ws://{LOOPBACK}:{self.port}/"
        self.process: subprocess.Popen[bytes] | None = None

    def start(self, *more: str) -> None:
        """`more` are lines of settings, which come after the advised ones."""
        program = shutil.which("mosquitto", path=f"{os.environ['PATH']}:/usr/sbin")
        if not program:
            raise OSError("The relay is tested with `mosquitto`. See docs/live.md.")
        advised = ADVISED.read_text(encoding="utf-8").splitlines()
        kept = [line for line in advised if not line.startswith(("listener", "cert", "key"))]
        # Inside the network there is no other user to become.
        own = ["user root", "log_dest none"]
        own += [f"listener {port} {LOOPBACK}" for port in (free_port(), self.port)]
        settings = self.folder / "mosquitto.conf"
        settings.write_text("\n".join([*own, "socket_domain ipv4", *kept, *more, ""]))
        self.process = subprocess.Popen(self.network.command(program, "-c", str(settings)))
        deadline = time.monotonic() + 30
        while not self.network.is_listening(self.port):
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise OSError("Mosquitto did not start.")
            time.sleep(0.05)

    def stop(self) -> None:
        if self.process:
            self.process.kill()
            self.process.wait()
