"""Fail unless the Python in the README and the manual passes mypy and pyright.

Each page becomes one program, with its lines where they are on the page. An example
that shows an error is left out.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
BLOCK = re.compile(r"^```python\n(.*?)^```", re.MULTILINE | re.DOTALL)
PROMPTS = (">>> ", "... ")


def code_in(block):
    """Return a block's lines, with its prompts and output blanked out."""
    if not block.startswith(">>>"):
        return block.splitlines()
    shown = re.sub(r"^>>> .*(?=\nTraceback)", "", block, flags=re.MULTILINE)
    return [line[4:] if line.startswith(PROMPTS) else "" for line in shown.splitlines()]


def program(page):
    text = page.read_text("utf-8")
    lines = [""] * (text.count("\n") + 1)
    for block in BLOCK.finditer(text):
        code = code_in(block[1])
        first = text.count("\n", 0, block.start(1))
        lines[first : first + len(code)] = code
    return "\n".join(lines)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
            name = f"page_{page.stem.replace('-', '_')}.py"
            Path(folder, name).write_text(program(page), "utf-8")
        checkers = [["mypy", "--strict"], ["pyright", "--level", "error"]]
        sys.exit(max(subprocess.call([*each, folder], cwd=ROOT) for each in checkers))
