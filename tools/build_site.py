"""Builds the finished site. The work on pages and scripts is done by tools/site/, under Node."""

import json
import sys
import tempfile
from pathlib import Path

from ludotheque.export import ExportError, to_folder
from tools import generate, runtime
from tools.environment import CACHE, NODE, PROJECT, SITE_TOOLS, WEB, SetupError, run


def build(out: Path, source: Path = WEB) -> None:
    """Write to `out` the site whose index.html, pages and texts are in `source`."""
    generate.write()
    python = runtime.prepare()
    with tempfile.TemporaryDirectory(dir=CACHE) as draft:
        plan = {
            "source": str(source),
            "out": draft,
            "runtime": str(python),
            "cache": str(CACHE),
            "version": PROJECT["project"]["version"],
        }
        run(*NODE, SITE_TOOLS / "site.js", json.dumps(plan), failure="Could not build the site.")
        to_folder(Path(draft), out)


if __name__ == "__main__":
    try:
        build(Path(sys.argv[1]))
    except (SetupError, ExportError) as error:
        sys.exit(str(error))
    print(f"The site is in {sys.argv[1]}")
