"""Makes the Python side of the site: the rules' wheel and the precompiled library under it."""

import hashlib
import shutil
import tempfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from tools.environment import (
    CACHE,
    NODE,
    PIP,
    PROJECT,
    ROOT,
    SITE_TOOLS,
    WEB,
    SetupError,
    exclusive,
    fingerprint,
    run,
)

# Pyodide's own lock file names this version. It runs only in Pyodide, so it is not installed here.
MICROPIP = "0.11.1"
MICROPIP_SHA256 = "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"
KEPT_RUNTIMES = 12


def rules_wheel(folder: Path) -> Path:
    """Write the wheel that holds `game/` and nothing else."""
    project = {key: PROJECT["project"][key] for key in ("version", "requires-python", "license")}
    config = {
        "project": {"name": "ludotheque-rules", **project},
        "tool": {"hatch": {"build": {"targets": {"wheel": {"packages": ["game"]}}}}},
    }
    (wheel,) = WheelBuilder(str(ROOT), config=config).build(
        directory=str(folder), versions=["standard"]
    )
    return Path(wheel)


def micropip_wheel() -> Path:
    wheel = CACHE / f"micropip-{MICROPIP}-py3-none-any.whl"
    with exclusive("micropip"):
        if not wheel.exists():
            print("Downloading micropip", flush=True)
            options = ["--no-deps", "--python-version=3.14", "--only-binary=:all:", "--dest", CACHE]
            failure = "Could not download micropip. The first build needs to reach PyPI."
            run(*PIP, "download", *options, f"micropip=={MICROPIP}", failure=failure)
        if hashlib.sha256(wheel.read_bytes()).hexdigest() != MICROPIP_SHA256:
            wheel.unlink()
            raise SetupError("The micropip wheel does not have the expected checksum. Try again.")
    return wheel


def prepare() -> Path:
    """The folder that holds the runtime for `game/` as it is now, built only if it is new."""
    micropip = micropip_wheel()
    runtimes = CACHE / "runtime"
    runtimes.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        draft = Path(scratch) / "runtime"
        wheel = rules_wheel(draft)
        script = SITE_TOOLS / "precompile.js"
        recipe = [script, script.with_suffix(".py"), WEB / "platform/python/worker.py"]
        folder = runtimes / fingerprint(wheel, micropip, ROOT / "package-lock.json", *recipe)
        with exclusive("runtime"):
            if not folder.exists():
                print("Compiling Python's library and the rules for the browser", flush=True)
                failure = "Could not compile the rules under Pyodide."
                run(*NODE, script, wheel, micropip, draft, failure=failure)
                draft.rename(folder)
            folder.touch()
            by_last_use = sorted(runtimes.iterdir(), key=lambda path: path.stat().st_mtime)
            for stale in by_last_use[:-KEPT_RUNTIMES]:
                shutil.rmtree(stale)
    return folder
