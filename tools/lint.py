"""Runs every linter and type checker, and fails if any of them does."""

import subprocess
import sys

from tools import generate
from tools.environment import NODE, PACKAGES, PYTHON, SITE_TOOLS, WEB

TSC = [*NODE, PACKAGES / "typescript/bin/tsc", "--project"]
LINT_IMPORTS = "from importlinter.cli import lint_imports_command as main; main()"
CHECKS: dict[str, list[object]] = {
    "ruff check": [PYTHON, "-m", "ruff", "check", "--quiet"],
    "ruff format": [PYTHON, "-m", "ruff", "format", "--check", "--quiet"],
    "mypy": [PYTHON, "-m", "mypy"],
    "import-linter": [PYTHON, "-c", LINT_IMPORTS, "--no-cache", "--no-logo"],
    "Biome": [*NODE, PACKAGES / "@biomejs/biome/bin/biome", "check", "--error-on-warnings"],
    "imports of web/": [PYTHON, "-m", "tools.web_imports"],
    "oldest browsers": [PYTHON, "-m", "tools.old_browsers"],
    "knip": [*NODE, PACKAGES / "knip/bin/knip.js", "--no-gitignore", "--no-progress"],
    "tsc, pages": [*TSC, WEB],
    "tsc, service worker": [*TSC, WEB / "platform/offline"],
    "tsc, build": [*TSC, SITE_TOOLS],
}


def main() -> None:
    generate.write()
    failed = []
    for name, command in CHECKS.items():
        print(f"Running {name}", flush=True)
        if subprocess.call([str(word) for word in command]):
            failed.append(name)
    if failed:
        sys.exit(f"Failed: {'; '.join(failed)}")


if __name__ == "__main__":
    main()
