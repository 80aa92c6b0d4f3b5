"""Fail if pyright cannot tell the whole type of some public name.

`gofish.envs` is excused: PettingZoo has no `py.typed`, so `--verifytypes` counts its
base class as unknown.
"""

import json
import subprocess
import sys

COMMAND = "pyright --verifytypes gofish --ignoreexternal --outputjson"

if __name__ == "__main__":
    run = subprocess.run(COMMAND.split(), stdout=subprocess.PIPE, check=False)
    symbols = json.loads(run.stdout)["typeCompleteness"]["symbols"]
    public = [s for s in symbols if s["isExported"] and ".envs." not in s["name"]]
    unknown = [symbol["name"] for symbol in public if not symbol["isTypeKnown"]]
    print(f"{len(public) - len(unknown)} of {len(public)} public names are fully typed")
    if unknown or not public:
        sys.exit(f"For the details, run: {COMMAND.removesuffix(' --outputjson')}")
