"""A plain static web host on this machine, which can misbehave in the ways that real ones do."""

import json
import socket
import threading
from contextlib import suppress
from fnmatch import fnmatch
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from urllib.parse import unquote, urlsplit

from e2e.cpython_rules import BRIDGE, CPythonRules
from ludotheque.server import LOOPBACK, TYPES, SiteServer


class Host:
    """Serves `site` at `url`. Every attribute may be changed while it runs.

    Patterns are shell patterns on the path from the site's folder, such as `*.bin`.
    """

    def __init__(self, site: Path, folder: str = "/library/games/") -> None:
        self.site = site
        self.folder = folder
        self.mounts: dict[str, Path] = {}  # More folders, by their path on the host.
        self.files: dict[str, bytes | str] = {}  # By path from the site's folder, or from "/".
        self.types: dict[str, str] = {}  # By pattern.
        self.headers: dict[str, str] = {}
        self.redirects: dict[str, str] = {}  # From a path in the site's folder.
        self.dropped: set[str] = set()  # 404.
        self.cut: set[str] = set()  # The connection closes half-way.
        self.truncated: set[str] = set()  # Half of the file was uploaded.
        self.stalled: set[str] = set()  # Half is sent, then nothing until `release()`.
        self.requests: list[str] = []  # From the site's folder, or from "/" outside it.
        self.sent: list[str] = []  # The requests that were answered with a file, not with 304.
        self.rules: CPythonRules | None = None  # Answers in place of the browser's own Python.
        self.connections: set[socket.socket] = set()
        self.port = 0
        self.released = threading.Event()
        self.server: SiteServer | None = None
        self.start()

    @property
    def origin(self) -> str:
        return f"http://{LOOPBACK}:{self.port}"

    @property
    def url(self) -> str:
        return self.origin + self.folder

    @property
    def cross_site_origin(self) -> str:
        """The same server, under a name that browsers take for another site."""
        return f"http://localhost:{self.port}"

    @property
    def insecure_origin(self) -> str:
        """The same server, under a name that is not a secure context. Chromium only."""
        return f"http://library.test:{self.port}"

    def start(self) -> None:
        """Start, on the same port as before if it was stopped."""
        self.released.clear()
        self.server = SiteServer((LOOPBACK, self.port), lambda *call: _Handler(self, *call))
        self.port = self.server.server_port
        threading.Thread(target=self.server.serve_forever, args=[0.02], daemon=True).start()

    def release(self) -> None:
        """Let stalled downloads finish."""
        self.stalled = set()
        self.released.set()

    def stop(self) -> None:
        if self.server:
            self.released.set()
            self.server.shutdown()
            for connection in list(self.connections):
                with suppress(OSError):
                    connection.shutdown(socket.SHUT_RDWR)
            self.server.server_close()
            self.server = None

    def shorten_listing(self, *names: str) -> None:
        """List only the first page and these files, so that a check of the host ends soon."""
        listing = json.loads((self.site / "release.json").read_bytes())
        self.files["release.json"] = json.dumps(listing | {"files": ["index.html", *names]})

    def read(self, path: str) -> bytes | None:
        if self.rules and fnmatch(path, "*/assets/bridge-*.js"):
            return BRIDGE.encode()
        for name in (path, path.removeprefix(self.folder)):
            if (content := self.files.get(name)) is not None:
                return content.encode() if isinstance(content, str) else content
        mounts = {self.folder: self.site, **self.mounts}
        for prefix in sorted(mounts, key=len, reverse=True):
            file = mounts[prefix] / path.removeprefix(prefix)
            if path.startswith(prefix) and ".." not in path and file.is_file():
                return file.read_bytes()
        return None


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __init__(self, host: Host, *call) -> None:
        self.host = host
        host.connections.add(call[0])
        with suppress(OSError):
            super().__init__(*call)
        host.connections.discard(call[0])

    def do_GET(self) -> None:
        host, address = self.host, urlsplit(self.path)
        path = unquote(address.path)
        if target := host.redirects.get(path.removeprefix(host.folder)):
            query = f"?{address.query}" if address.query else ""
            return self.answer(301, {"Location": target + query})
        if path.endswith("/"):
            path += "index.html"
        name = path.removeprefix(host.folder)
        host.requests.append(name)

        def among(patterns) -> list[str]:
            return [pattern for pattern in list(patterns) if fnmatch(name, pattern)]

        if path == "/favicon.ico" and host.files:  # Asked for by a test's own host page.
            return self.answer(204, {})
        content = None if among(host.dropped) else host.read(path)
        if content is None:
            return self.answer(404, {})
        if among(host.truncated):
            content = content[: len(content) // 2]
        tag = f'"{hash(content):x}"'
        if self.headers["If-None-Match"] == tag:
            return self.answer(304, {"ETag": tag})
        kind = TYPES.get(Path(path).suffix, "text/plain")
        kind = next((host.types[pattern] for pattern in among(host.types)), kind)
        self.answer(200, {"Content-Type": kind, "ETag": tag}, len(content))
        if self.command == "HEAD":
            return None
        host.sent.append(name)
        first = len(content) // 2 if among(host.stalled | host.cut) else len(content)
        self.wfile.write(content[:first])
        if first < len(content) and among(host.stalled):
            host.released.wait()
        if among(host.cut):
            self.close_connection = True
        elif first < len(content):
            self.wfile.write(content[first:])
        return None

    do_HEAD = do_GET

    def do_POST(self) -> None:
        request = self.rfile.read(int(self.headers["Content-Length"])).decode()
        reply = self.host.rules.answer(self.path, request).encode()
        self.answer(200, {}, len(reply))
        self.wfile.write(reply)

    def answer(self, status: int, headers: dict[str, str], length: int = 0) -> None:
        self.send_response(status)
        for name, value in {**headers, **self.host.headers}.items():
            self.send_header(name, value)
        if status != 304:
            self.send_header("Content-Length", str(length))
        self.end_headers()

    def log_message(self, format, *args) -> None:
        """`Host.requests` is the log."""
