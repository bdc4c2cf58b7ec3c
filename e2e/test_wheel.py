"""A wheel built from the checkout works elsewhere, with no Node and no network."""

import os
import re
import subprocess
import sys
import venv
from urllib.request import ProxyHandler, build_opener

import pytest

from tools.environment import PROJECT, ROOT


@pytest.mark.slow
def test_the_installed_wheel_builds_serves_and_imports(tmp_path):
    def run(*command, cwd=tmp_path, **options):
        done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, **options)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    (wheel,) = tmp_path.glob("ludotheque-*.whl")
    venv.create(tmp_path / "elsewhere")
    scripts = tmp_path / "elsewhere" / ("Scripts" if os.name == "nt" else "bin")
    python = next(scripts.glob("python.exe"), scripts / "python")
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-index", wheel)

    bare = {**os.environ, "PATH": str(scripts)}
    command = scripts / "ludotheque"
    assert run(command, "--version", env=bare).split()[1] == PROJECT["project"]["version"]
    assert "serve" in run(command, "--help", env=bare)
    assert "holmes" in run(python, "-c", "import game; print(game.new('focus').seats)", env=bare)
    run(command, "build", "www", env=bare)
    assert list((tmp_path / "www").glob("assets/*/ludotheque_rules-*.bin"))

    serve = [command, "serve", "--port", "0"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True, env=bare) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            with build_opener(ProxyHandler({})).open(url) as response:
                assert response.read() == (tmp_path / "www" / "index.html").read_bytes()
        finally:
            server.terminate()
