"""What PyScript runs in its worker: installs the rules, then answers the page."""

import gc
import sys
import sysconfig
from pathlib import Path
from zipfile import ZipFile

import micropip
from pyscript import sync

# interpreter.js has put the downloads here.
(wheel,) = Path("/tmp").glob("*.whl")
await micropip.install(f"emfs:{wheel}", deps=False)  # type: ignore[top-level-await]

# Spares compiling the rules at every visit. Python checks each file against its source's hash.
with ZipFile("/tmp/bytecode.zip") as bytecode:
    bytecode.extractall(sysconfig.get_path("purelib"))
sys.dont_write_bytecode = True

from game.session.service import answer  # noqa: E402

gc.freeze()
gc.enable()
sync.answer = answer
sync.started = lambda: True
