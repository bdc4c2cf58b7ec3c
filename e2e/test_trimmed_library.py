"""Nothing that the rules can need, even on an error path, is trimmed from Python's library."""

import ast
import subprocess
from pathlib import Path

import pytest

from tools.environment import NODE, ROOT
from tools.site import runtime

pytestmark = pytest.mark.slow

EVERY_PATH = """
import base64, codecs, dataclasses, datetime, enum, json, re, sys, traceback, warnings, zlib
import game
from game import links, registry
from game.session import service

class Witness:
    # The last finder is asked only for what no other has, even if the error is then swallowed.
    missed = []
    def find_spec(self, name, path, target=None):
        self.missed.append(name)

sys.meta_path.append(Witness())

def ask(do, **arguments):
    return json.loads(service.answer(json.dumps({"do": do, **arguments})))

def read(data):
    return ask("read", data=base64.b64encode(data).decode())

for name in registry.MODULES:
    match = game.new(name, seed=1)
    levels = zip(match.seats, ["hard", "normal", "easy", "easy"])
    bots = {seat: game.bot(name, level, seed=1) for seat, level in levels}
    for _ in range(60):
        if match.outcome is None:
            seat = match.to_move[0]
            match.play(seat, bots[seat].choose(match.view(seat)))
    seats = ",".join(["human"] * len(match.seats))
    update = ask("start", parameters={"game": name, "seats": seats}, names={})["result"]
    record = update["saved"]["record"]
    assert "refusal" in ask("play", seat=match.seats[0], move="\\N{SNOWMAN}")
    link = links.pack(record)
    for encoding in ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "utf-32-le", "latin-1"]:
        for text in [record, link, record[:-9], link[:-9], "é" + record]:
            read(text.encode(encoding))
    assert "result" in read(record.encode("utf-16"))
    assert "result" in read(f"%C3%A0 %FF &eacute; &#233; {link}".encode())
    for junk in [b"", bytes(range(256)), b"[" * 50_000, b"9" * 50_000]:
        assert "refusal" in read(junk)

for mistake in [
    "game.nwe", "jsno", "json.loads('{')", "re.compile('(')", "zlib.decompress(b'x')", "int('x')",
    "datetime.date.fromisoformat('x')", "b'\\\\xff'.decode()", "(lambda a: a)(b=1)",
]:
    try:
        eval(mistake)
    except Exception as error:
        assert not isinstance(error, ImportError), error
        assert type(error).__name__ in traceback.format_exc()
assert datetime.date(2026, 1, 2).strftime("%Y") == "2026"
warnings.formatwarning("careful", UserWarning, game.__file__, 1)
assert Witness.missed == [], Witness.missed
"""


def run_trimmed(script: str, folder: Path) -> subprocess.CompletedProcess:
    file = folder / "script.py"
    file.write_text(script, encoding="utf-8")
    command = [*NODE, Path(__file__).with_name("trimmed_python.js"), runtime.prepare(), file]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def test_every_import_and_every_error_path_finds_its_modules(tmp_path):
    files = sorted((ROOT / "game").rglob("*.py"))
    modules = [".".join(file.relative_to(ROOT).with_suffix("").parts) for file in files]
    lines = [f"import {module.removesuffix('.__init__')}" for module in modules]
    for file in files:
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom) and not getattr(node, "level", 0):
                lines.append(f"exec({ast.unparse(node)!r}, {{}})")
    done = run_trimmed("\n".join([*lines, EVERY_PATH]), tmp_path)
    assert done.returncode == 0, done.stderr


def test_a_module_that_nothing_needs_is_gone(tmp_path):
    assert "No module named 'argparse'" in run_trimmed("import argparse", tmp_path).stderr
