import importlib
import json
import sys

import pytest
from helpers import ROOT, deal

import gofish

pytest.importorskip("rich")

DECKS = ROOT / "examples" / "decks"
SCRIPT = ROOT / "examples" / "terminal.py"
sys.path.insert(0, str(SCRIPT.parent))
main = importlib.import_module("terminal").main

# Ann holds AC 2C, and Bo holds AD 3C. The top of the pond is 3D.
SMALL = deal("A2", "A3", pond="3AA22233")


def saved(path):
    return gofish.load_game(json.loads(path.read_bytes())["game"])
