"""Makes the Python side of the site: the rules' wheel and the precompiled library under it."""

import hashlib
import json
import re
import shutil
import sys
import tempfile
from collections.abc import Callable, Mapping
from functools import partial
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
from tools.site.precompile import imports

# Pyodide's own lock file names this version. It runs only in Pyodide, so it is not installed here.
MICROPIP = "0.11.1"
MICROPIP_SHA256 = "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"
KEPT = 12
SCRIPT = SITE_TOOLS / "precompile.js"
# What may lie in a game's folder and is no part of the game.
NOT_SHIPPED = re.compile(r"\..*|tests?|test_.*|conftest\.py|venv|node_modules")


def rules_sources(added: Mapping[str, Path]) -> dict[str, bytes]:
    """The files of `game/`, and the Python of each added game, by their paths in the wheel."""
    files = {
        file.relative_to(ROOT).as_posix(): file.read_bytes()
        for file in (ROOT / "game").rglob("*")
        if file.is_file() and "__pycache__" not in file.parts
    }
    for name, folder in added.items():
        for file in folder.rglob("*.py"):
            path = file.relative_to(folder)
            if not any(map(NOT_SHIPPED.fullmatch, path.parts)):
                files[f"game/added/{name}/{path.as_posix()}"] = file.read_bytes()
    if added:
        files["game/added/__init__.py"] = f"NAMES = {tuple(added)!r}\n".encode()
    return files


def rules_wheel(sources: Mapping[str, bytes], folder: Path) -> Path:
    project = {key: PROJECT["project"][key] for key in ("version", "requires-python", "license")}
    config = {
        "project": {"name": "ludotheque-rules", **project, "license-files": ["LICENSE"]},
        "tool": {"hatch": {"build": {"targets": {"wheel": {"packages": ["game"]}}}}},
    }
    with tempfile.TemporaryDirectory() as root:
        shutil.copy(ROOT / "LICENSE", root)
        for name, content in sources.items():
            Path(root, name).parent.mkdir(parents=True, exist_ok=True)
            Path(root, name).write_bytes(content)
        (wheel,) = WheelBuilder(root, config=config).build(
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


def prepare(added: Mapping[str, Path] = {}) -> Path:
    """The folder that holds the runtime for the rules as they are now, built only if it is new."""
    micropip, sources = micropip_wheel(), rules_sources(added)
    worker = WEB / "platform/python/worker.py"
    tools = [ROOT / "package-lock.json", micropip, SCRIPT, SCRIPT.with_suffix(".py"), worker]
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch, exclusive("runtime"):
        wheel = rules_wheel(sources, Path(scratch))
        wanted = Path(scratch, "wanted.json")
        wanted.write_text(json.dumps(library_modules(sources)))

        def compiled(part: str, draft: Path) -> None:
            print(f"Compiling the {part} for the browser", flush=True)
            failure = f"Could not compile the {part} under Pyodide."
            run(*NODE, SCRIPT, part, wheel, micropip, wanted, draft, failure=failure)

        def whole(draft: Path) -> None:
            library = _kept("library", fingerprint(wanted, *tools), partial(compiled, "library"))
            shutil.copytree(library, draft, dirs_exist_ok=True)
            shutil.copy(wheel, draft)
            compiled("rules", draft)

        return _kept("runtime", fingerprint(wheel, *tools), whole)


def library_modules(sources: Mapping[str, bytes]) -> list[str]:
    """All that the trimmed library depends on in the rules."""
    names = set[str]()
    for path, code in sources.items():
        if path.endswith(".py"):
            try:
                names.update(imports(code))
            except SyntaxError as error:
                raise SetupError(f"{path}, line {error.lineno}: {error.msg}") from None
            if b"strptime" in code:
                names.add("_strptime")
    return sorted(name for name in names if name.partition(".")[0] in sys.stdlib_module_names)


def _kept(kind: str, key: str, fill: Callable[[Path], None]) -> Path:
    """A folder of the cache, filled if it is new. Those longest unused are removed."""
    folder = CACHE / kind / key
    folder.parent.mkdir(exist_ok=True)
    if not folder.exists():
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            (draft := Path(scratch, key)).mkdir()
            fill(draft)
            draft.rename(folder)
    folder.touch()
    for stale in sorted(folder.parent.iterdir(), key=lambda path: path.stat().st_mtime)[:-KEPT]:
        shutil.rmtree(stale)
    return folder
