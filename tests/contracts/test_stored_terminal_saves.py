"""What the terminal game of each release saved can be resumed."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import ROOT, holds

SAVES = sorted(Path(__file__).parent.glob("v*/terminal_save.json"))


@pytest.mark.parametrize("sample", SAVES, ids=lambda path: path.parent.name)
def test_a_terminal_save_resumes_and_is_saved_again_whole(sample, tmp_path):
    pytest.importorskip("rich")
    path = Path(shutil.copy(sample, tmp_path))
    before = path.stat().st_mtime_ns
    command = [sys.executable, ROOT / "examples/terminal.py", "--resume", path]
    subprocess.run(
        command, input=b"save\nquit\n", capture_output=True, check=True, timeout=120
    )
    assert path.stat().st_mtime_ns != before
    assert holds(json.loads(path.read_bytes()), json.loads(sample.read_bytes()))
