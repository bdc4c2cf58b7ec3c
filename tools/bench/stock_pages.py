"""The two pages that our start-up is measured against. Each sets `data-state` when it is done."""

import json
import shutil
from pathlib import Path

from tools.environment import PACKAGES
from tools.site import runtime

BASELINE = """<!doctype html>
<meta charset="utf-8">
<link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{config}'>
import game
from pyscript import document

game.new("focus", seed=1).view("holmes")
document.documentElement.setAttribute("data-state", "ready")
</script>
"""

# Fetches, compiles and instantiates the WebAssembly, and stops before Python's first step.
FLOOR = """<!doctype html>
<meta charset="utf-8">
<link rel="icon" href="data:,">
<script type="module">
import { loadPyodide } from "./pyodide/pyodide.mjs";

const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = async (...parts) => {
  await instantiateStreaming(...parts);
  document.documentElement.dataset.state = "ready";
  await new Promise(() => {});
};
loadPyodide({ indexURL: "pyodide/", stdLibURL: "data:,", lockFileContents: { packages: {} } });
</script>
"""


def write(folder: Path, wheel: Path) -> None:
    """Write baseline.html, a stock PyScript page that installs `wheel`, and floor.html."""
    shutil.copytree(PACKAGES / "@pyscript/core/dist", folder / "pyscript")
    pyodide = shutil.copytree(PACKAGES / "pyodide", folder / "pyodide")
    # The site has it as .bin, and a stock page needs its real name.
    wheel = Path(shutil.copy(wheel, folder / wheel.with_suffix(".whl").name))

    # npm's Pyodide comes without micropip, and PyPI's wheel has another checksum.
    shutil.copy(runtime.micropip_wheel(), pyodide)
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    lock["packages"]["micropip"]["sha256"] = runtime.MICROPIP_SHA256
    (pyodide / "pyodide-lock.json").write_text(json.dumps(lock))

    config = {"interpreter": "./pyodide/pyodide.mjs", "packages": [f"./{wheel.name}"]}
    (folder / "baseline.html").write_text(BASELINE.format(config=json.dumps(config)))
    (folder / "floor.html").write_text(FLOOR)
