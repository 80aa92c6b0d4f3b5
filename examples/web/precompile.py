"""Compiles the modules that the site starts with, which browsers then need not do.

bundling.py runs this under Pyodide, as only that Python can write its own bytecode.
The game is in the folder /build/game, and the bytecode goes to /build/compiled.
"""

import importlib.util
import marshal
import re
import sys
from pathlib import Path

# An unchecked .pyc file has a flag where others have a date, and is used as it is.
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def main() -> None:
    """Import the game, and compile every source file that has been needed so far."""
    sys.path.insert(0, "/build/game")
    importlib.import_module("in_browser")
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if spec is None or spec.origin is None:
            continue
        if found := re.search(r"(?:\.zip|/game)/(.+\.py)$", spec.origin):
            code = compile(spec.loader.get_source(spec.name), found[1], "exec")
            path = Path("/build/compiled", found[1] + "c")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(HEADER + marshal.dumps(code))


if __name__ == "__main__":
    main()
