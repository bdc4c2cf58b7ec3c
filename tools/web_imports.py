"""Checks the imports of web/: the rules of .dependency-cruiser.js, and that they make no circle."""

import json
import subprocess
import sys
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import Path, PurePosixPath

from tools.environment import NODE, PACKAGES, ROOT

CRUISER = PACKAGES / "dependency-cruiser/bin/dependency-cruiser.mjs"


def faults(root: Path) -> list[str]:
    command = [*NODE, CRUISER, "web", "--config", ROOT / ".dependency-cruiser.js", "-T", "json"]
    report = json.loads(subprocess.check_output([str(word) for word in command], cwd=root))
    found = [
        f"{fault['rule']['name']}: {fault['from']} imports {fault['to']}"
        for fault in report["summary"]["violations"]
    ]
    # The cruiser's own rule for folders misses a circle that passes through a file beside them.
    importers = defaultdict(set)
    for module in report["modules"]:
        for imported in module["dependencies"]:
            one, other = _side_by_side(module["source"], imported["resolved"])
            importers[other].add(one)
    try:
        TopologicalSorter(importers).prepare()
    except CycleError as circle:
        found.append(f"no-circle: {' imports '.join(circle.args[1])}")
    return found


def _side_by_side(one: str, other: str) -> tuple[str, str]:
    """The two files, or the folders that hold them, where their paths part."""
    mine, theirs = PurePosixPath(one).parts, PurePosixPath(other).parts
    depth = next((n for n, (a, b) in enumerate(zip(mine, theirs, strict=False), 1) if a != b), None)
    return "/".join(mine[:depth]), "/".join(theirs[:depth])


if __name__ == "__main__":
    sys.exit("\n".join(faults(ROOT)) or None)
