"""Trims Python's library to what the site can need, and compiles it. Runs inside Pyodide.

The list is found, not written: it is whatever is loaded once Pyodide has started, micropip has
installed the rules, and every import statement in the rules has been carried out.
"""

import ast
import json
import marshal
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER, cache_from_source, source_hash
from pathlib import Path
from zipfile import ZipFile, ZipInfo

OUT = Path("/out")
MICROPIP = Path("/micropip")
SITE_PACKAGES = Path(sysconfig.get_path("purelib"))
STDLIB = Path("/lib/python{}{}.zip".format(*sys.version_info))

# What PyScript's own Python package imports in a worker.
FOR_PYSCRIPT = ["asyncio", "base64", "html", "inspect", "json", "pyodide.ffi"]
# What no import statement names: codecs, and modules that C code loads when it needs them.
UNNAMED = [
    *(f"encodings.utf_{bits}{end}" for bits in (16, 32) for end in ("", "_be", "_le")),
    *(f"encodings.{name}" for name in ("ascii", "cp437", "latin_1", "utf_8_sig")),
    *("encodings.unicode_escape", "encodings.raw_unicode_escape"),
    *("_pylong", "copyreg", "datetime", "traceback", "warnings", "zlib"),
]
# Whatever imports these does as well without them.
OPTIONAL = {"_pydatetime", "_ssl", "bz2", "lzma", "ssl"}
# Imported only by the library's self-tests, command lines and interactive help.
NEVER = {"_pyrepl", "argparse", "doctest", "getopt", "optparse", "pdb", "pydoc", "unittest"}
# Starting makes many objects and little garbage. worker.py switches the collector back on.
SITECUSTOMIZE = b"import gc; gc.disable()"


async def library() -> None:
    sys.path.append(str(MICROPIP))
    (wheel,) = Path("/tmp").glob("*.whl")
    await import_module("micropip").install(f"emfs:{wheel}", deps=False)
    sources = library_sources()
    for_rules = set(json.loads(Path("/wanted.json").read_bytes())) & sources.keys()

    for name in [*FOR_PYSCRIPT, *UNNAMED, *imports(Path("/worker.py").read_bytes())]:
        if name in sources:
            import_module(name)
    for name in sorted(for_rules):
        load_with_late_imports(name, sources)

    loaded = [name for name in sys.modules if name in sources and name not in OPTIONAL]
    # A frozen module is inside the WebAssembly file already.
    kept = sorted(sources[name] for name in loaded if not FrozenImporter.find_spec(name))
    # PyScript writes its own package out as source, which would be compiled at every start.
    own = json.loads(Path("/pyscript.json").read_bytes())
    kept += [(f"pyscript/{name}", code.encode()) for name, code in own.items()]
    kept.append(("sitecustomize.py", SITECUSTOMIZE))
    write_zip("stdlib.zip", {f"{path}c": library_bytecode(path, code) for path, code in kept})
    (licence,) = MICROPIP.glob("*.dist-info/licenses/LICENSE")
    (vendored,) = MICROPIP.rglob("LICENSE.BSD")
    facts = {
        "version": import_module("micropip").__version__,
        "licence": licence.read_text(),
        "packaging": vendored.read_text(),
    }
    (OUT / "micropip.json").write_text(json.dumps(facts))


async def rules() -> None:
    (wheel,) = Path("/tmp").glob("*.whl")
    with ZipFile(wheel) as archive:
        archive.extractall(SITE_PACKAGES)
    files = sorted((SITE_PACKAGES / "game").rglob("*.py"))
    write_zip("bytecode.zip", dict(map(rules_bytecode, files)))
    for folder in (SITE_PACKAGES / "game/added").glob("[!_]*/"):
        try:
            import_module(f"game.added.{folder.name}")
        except ImportError as error:
            advice = "A game may import Python's library, `game`, and its own files as `.name`."
            raise RuntimeError(f"The game {folder.name}: {error}. {advice}") from None


def library_sources() -> dict[str, tuple[str, bytes]]:
    """The path and the code of each module of the standard library and micropip, by name."""
    with ZipFile(STDLIB) as stock:
        files = {path: stock.read(path) for path in stock.namelist() if path.endswith(".py")}
    for file in MICROPIP.rglob("*.py"):
        files[str(file.relative_to(MICROPIP))] = file.read_bytes()
    return {
        path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): (path, code)
        for path, code in files.items()
    }


def imports(code: bytes) -> Iterator[str]:
    """Every name that this code might import as a module, inside functions too."""
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def load_with_late_imports(name: str, sources: dict[str, tuple[str, bytes]]) -> None:
    """Import a module, and what its functions would import only when they are called."""
    import_module(name)
    for late in imports(sources[name][1]):
        if late in sources and late.partition(".")[0] not in NEVER:
            with suppress(ImportError):  # Some are for other systems.
                import_module(late)


def library_bytecode(path: str, code: bytes) -> bytes:
    # Docstrings are dropped, except Pyodide's, which it reads as it starts.
    optimize = 0 if path.startswith("_pyodide/") else 2
    return bytecode(code, path, optimize, checked=False)


def rules_bytecode(file: Path) -> tuple[str, bytes]:
    name = Path(cache_from_source(str(file))).relative_to(SITE_PACKAGES)
    return str(name), bytecode(file.read_bytes(), str(file), 0, checked=True)


def bytecode(code: bytes, path: str, optimize: int, *, checked: bool) -> bytes:
    """A .pyc file of the kind that holds a hash instead of a date (PEP 552)."""
    compiled = compile(code, path, "exec", dont_inherit=True, optimize=optimize)
    flags = (0b11 if checked else 0b01).to_bytes(4, "little")
    return MAGIC_NUMBER + flags + source_hash(code) + marshal.dumps(compiled)


def write_zip(name: str, files: dict[str, bytes]) -> None:
    folders = {f"{folder}/" for path in files for folder in Path(path).parents[:-1]}
    with ZipFile(OUT / name, "w") as archive:
        for folder in sorted(folders):  # A package without __init__ is found by its entry.
            archive.writestr(ZipInfo(folder), b"")
        for path, content in files.items():
            archive.writestr(ZipInfo(path), content)
