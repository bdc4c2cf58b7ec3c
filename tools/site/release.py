"""Adds what depends on all other files: the offline list, compressed copies and release.json."""

import gzip
import json
import re
from collections.abc import Mapping
from pathlib import Path

import brotli

from ludotheque.release import LISTING, sha256
from tools.environment import PROJECT

WORKER = "service-worker.js"
COMPRESSIBLE = (".css", ".js", ".json", ".svg")
SMALLEST = 4096
BROTLI_LEVEL = 9  # The top level takes ten times as long, at every build.


def finish(site: Path) -> None:
    paths = filter(Path.is_file, site.rglob("*"))
    files = {path.relative_to(site).as_posix(): path.read_bytes() for path in paths}
    added = {WORKER: _with_list(files.pop(WORKER), files)}
    for name, content in (files | added).items():
        # Every page has a copy, from which the site's zip takes it if the host has added to it.
        if name.endswith(".html") or (name.endswith(COMPRESSIBLE) and len(content) >= SMALLEST):
            # A window larger than the file gains nothing, and is slow to set up.
            window = min(24, max(16, len(content).bit_length()))
            added[f"{name}.gz"] = gzip.compress(content, mtime=0)
            added[f"{name}.br"] = brotli.compress(content, quality=BROTLI_LEVEL, lgwin=window)
    added[LISTING] = _listing(files | added)
    for name, content in added.items():
        (site / name).write_bytes(content)


def _with_list(worker: bytes, files: Mapping[str, bytes]) -> bytes:
    # Every browser with a service worker takes the .woff2 beside a .woff.
    kept = [_describe(name, files[name]) for name in sorted(files) if not name.endswith(".woff")]
    listed = json.dumps(kept, separators=(",", ":"))
    return f'"use strict";const RELEASE_FILES={listed};'.encode() + worker


def _describe(url: str, content: bytes) -> dict[str, str | None]:
    """One entry of Workbox's precache list."""
    if url.endswith(".html"):
        (revision,) = re.findall(r'<meta content="(\w+)" name="revision">', content.decode())
        return {"url": url, "revision": revision}
    # With no revision, Workbox takes the copy that the page has just downloaded.
    digest = sha256(content)
    return {"url": url, "sha256": digest, "revision": None if "assets/" in url else digest[:12]}


def _listing(files: Mapping[str, bytes]) -> bytes:
    """By this the files are checked wherever they go."""
    sums = {name: sha256(files[name]) for name in sorted(files)}
    version = PROJECT["project"]["version"]
    listing = {"name": "ludotheque", "version": version, "files": list(sums), "sha256": sums}
    return f"{json.dumps(listing, indent=1)}\n".encode()
