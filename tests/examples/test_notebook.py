import json
import subprocess
import sys

import pytest
from helpers import ROOT

# In a process of its own, since IPython takes over the interpreter's hooks.
RUN_CELLS = """
import json, sys
from IPython.core.interactiveshell import InteractiveShell

shell = InteractiveShell.instance()
shown = []
for cell in json.load(sys.stdin):
    done = shell.run_cell(cell)
    done.raise_error()
    shown.append(shell.display_formatter.format(done.result)[0]["image/svg+xml"])
print(json.dumps(shown))
"""


@pytest.mark.slow
def test_every_cell_of_the_notebook_runs_and_draws_a_picture(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    notebook = json.loads((ROOT / "examples" / "pictures.ipynb").read_bytes())
    cells = [
        "".join(c["source"]) for c in notebook["cells"] if c["cell_type"] == "code"
    ]
    output = subprocess.check_output(
        [sys.executable, "-X", "utf8", "-c", RUN_CELLS],
        input=json.dumps(cells).encode(),
        cwd=ROOT / "examples",
    )
    card, view, finished, themed = json.loads(output.splitlines()[-1])
    assert "queen of hearts" in card
    assert "Your hand" in view
    assert "The game is over" in finished
    assert "Noé" in themed
