"""Usage: python -m tools.site OUT [GAME_FOLDER ...]"""

import sys
from pathlib import Path

from ludotheque.export import ExportError
from tools.environment import SetupError
from tools.site.build import build

out, *added = map(Path, sys.argv[1:])
try:
    build(out, added=added)
except (SetupError, ExportError) as error:
    sys.exit(str(error))
print(f"The site is in {out}")
