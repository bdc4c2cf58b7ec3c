"""The licence of everything that the site ships."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from tools.environment import PACKAGES, PROJECT, ROOT, SITE_TOOLS, SetupError

NOTICES = SITE_TOOLS / "licences"
# Shipped, though no page's script imports them.
BESIDE_THE_BUNDLE = (
    "@iconify-json/fluent-emoji-flat",
    "@iconify-json/noto",
    "@pyscript/core",
    "fake-indexeddb",
    "workbox-precaching",
)
# These come ready bundled, with their dependencies inside.
WITH_DEPENDENCIES = ("@pyscript/core", "mqtt", "workbox-precaching")
_PACKAGE = re.compile(r".*node_modules/((?:@[^/]+/)?[^/]+)")


class Licence(NamedTuple):
    name: str
    version: str
    text: str


def packages_of(paths: Iterable[str]) -> set[str]:
    """The packages that these files are in. A font's path has the system's own separators."""
    return {found[1] for path in paths if (found := _PACKAGE.match(path.replace("\\", "/")))}


def licences(bundled: Iterable[str], runtime: Path) -> list[Licence]:
    names = packages_of(bundled) | {*BESIDE_THE_BUNDLE}
    carriers = [name for name in WITH_DEPENDENCIES if name in names]
    for carrier in carriers:
        inside = _manifest(carrier).get("dependencies", ())
        carriers += [name for name in inside if name not in carriers and (PACKAGES / name).exists()]
    micropip = json.loads((runtime / "micropip.json").read_bytes())
    python = json.loads((PACKAGES / "pyodide/pyodide-lock.json").read_bytes())["info"]["python"]
    # Pyodide, hiwire and micropip are under one licence, and only micropip comes with its text.
    shared = micropip["licence"]
    in_pyodide = sorted(NOTICES.glob("in-pyodide/*.txt"), key=lambda file: file.stem.lower())
    return [
        Licence("Ludothèque", PROJECT["project"]["version"], _read(ROOT / "LICENSE")),
        Licence("Python", python, _notice("python")),
        Licence("Pyodide", _manifest("pyodide")["version"], _notice("pyodide") + shared),
        *(
            Licence(f"{f.stem}, in Pyodide", "", _read(f) + f"\n{shared}" * (f.stem == "hiwire"))
            for f in in_pyodide
        ),
        Licence("micropip", micropip["version"], shared),
        Licence("packaging, in micropip", micropip["version"], micropip["packaging"]),
        Licence("zxing-cpp, in zxing-wasm", "", _notice("apache-2.0")),
        *(Licence(n, _manifest(n)["version"], _text_of(n)) for n in sorted({*names, *carriers})),
    ]


def _text_of(name: str) -> str:
    # Ours comes first: IM Fell's package names the wrong holder of its copyright.
    ours = NOTICES / f"{name.rpartition('/')[2]}.txt"
    theirs = [f for f in sorted((PACKAGES / name).iterdir()) if re.match("(?i)licen[cs]e", f.name)]
    if file := next(filter(Path.exists, [ours, *theirs]), None):
        return _read(file)
    kind, author = _manifest(name).get("license", ""), _manifest(name).get("author")
    if not (NOTICES / f"{kind.lower()}.txt").exists():
        raise SetupError(f"{name} comes with no licence text. Add {ours.relative_to(ROOT)}.")
    holder = author["name"] if isinstance(author, dict) else author or f"the authors of {name}"
    return f"{kind}. Copyright {holder}\n\n{_notice(kind.lower())}"


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8")


def _notice(name: str) -> str:
    return _read(NOTICES / f"{name}.txt")


def _manifest(name: str) -> Any:
    return json.loads((PACKAGES / name / "package.json").read_bytes())
