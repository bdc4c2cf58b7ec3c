"""Runs the page's own tests, which need no browser, under `node --test`."""

import subprocess

import pytest

from tools.environment import NODE, ROOT, SITE_TOOLS, WEB

FILES = sorted(file for folder in (WEB, SITE_TOOLS) for file in folder.rglob("*.test.js"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.relative_to(ROOT).as_posix())
def test_javascript(file):
    command = [*NODE, "--test", "--test-isolation=none", "--test-reporter=tap", file]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "# pass 0" not in done.stdout
