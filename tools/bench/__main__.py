"""Runs the benchmarks named on the command line, or all of them."""

import sys
from importlib import import_module
from pathlib import Path


def main() -> None:
    files = sorted(Path(__file__).parent.glob("[a-z]*.py"))
    known = [file.stem for file in files if "\ndef main(" in file.read_text(encoding="utf-8")]
    names = sys.argv[1:] or known
    if unknown := [name for name in names if name not in known]:
        sys.exit(f"No benchmark is called {unknown[0]}. There are: {', '.join(known)}.")
    del sys.argv[1:]  # A benchmark may read options of its own.
    missed = []
    for name in names:
        print(f"\n# {name}\n", flush=True)
        if import_module(f"tools.bench.{name}").main():
            missed.append(name)
    if missed:
        sys.exit(f"A target was missed in: {', '.join(missed)}")


if __name__ == "__main__":
    main()
