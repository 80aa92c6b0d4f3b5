"""Gathers the Python that the static site carries: Pyodide, packages and licences."""

import base64
import hashlib
import io
import re
import shutil
import subprocess
import tarfile
import tempfile
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from files import Files, read_folder, within, write_folder

import gofish

# To move to another version, copy what `npm view pyodide@VERSION dist.integrity` says,
# and bring site/licences.txt up to date.
PYODIDE = "pyodide@314.0.8"
INTEGRITY = (
    "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7Y"
    "HSVUpHsoarLQ=="
)
# Caches, compiled code (each package has the same as Python), and pip's own records.
UNWANTED = re.compile(r"__pycache__|\.(?:so|pyd|pyi)$|\.dist-info/|^\.\.")
RUN_IN_PYODIDE = """
const { loadPyodide } = await import("./pyodide.mjs");
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/build", ".");
pyodide.runPython("import runpy; runpy.run_path('/build/run.py', run_name='__main__')");
"""
HERE = Path(__file__).resolve().parent


class BuildError(Exception):
    """Why the site cannot be built, and what to do about it."""


def run(program: str, *arguments: str, folder: str) -> None:
    """Run npm or node."""
    if (path := shutil.which(program)) is None:
        raise BuildError(
            f"{program} was not found: install Node.js 20 or later, and npm"
        )
    done = subprocess.run([path, *arguments], cwd=folder, capture_output=True)
    if done.returncode:
        said = done.stderr.decode(errors="replace")[-2000:]
        raise BuildError(f"`{program} {' '.join(arguments)}` failed:\n{said}")


def fetch_pyodide(tarball: Path | None) -> Files:
    """Return the files of npm's package, once it is known to be the pinned one."""
    with tempfile.TemporaryDirectory() as folder:
        if tarball is None:
            run("npm", "pack", PYODIDE, "--prefer-offline", folder=folder)
            tarball = next(Path(folder).glob("*.tgz"))
        data = tarball.read_bytes()
    checksum = base64.b64encode(hashlib.sha512(data).digest()).decode()
    if f"sha512-{checksum}" != INTEGRITY:
        raise BuildError(f"the package is not {PYODIDE}: its checksum is different")
    files = {}
    with tarfile.open(fileobj=io.BytesIO(data)) as archive:
        for member in archive:
            if file := archive.extractfile(member):  # A folder gives None.
                files[Path(member.name).name] = file.read()
    return files


def bytecode(pyodide: Files, game: Files) -> Files:
    """Return the .pyc files that precompile.py writes."""
    scripts = {
        "run.mjs": RUN_IN_PYODIDE.encode(),
        "run.py": (HERE / "precompile.py").read_bytes(),
    }
    with tempfile.TemporaryDirectory() as folder:
        write_folder(Path(folder), pyodide | scripts | within("game", game))
        run("node", "run.mjs", folder=folder)
        return read_folder(Path(folder, "compiled"))


def with_bytecode(sources: Files, compiled: Files) -> Files:
    """Put .pyc files in place of the source files that have one."""
    files = {}
    for name, source in sources.items():
        compiled_name = f"{name}c"
        if compiled_name in compiled:
            files[compiled_name] = compiled[compiled_name]
        else:
            files[name] = source
    return files


def installed(package: str) -> Files:
    """Return all the files of a package, as it is installed here."""
    if package == "gofish-rules":  # An editable install lists none of its files.
        files = within("gofish", read_folder(Path(gofish.__file__).parent))
        licence = HERE.parents[1] / "LICENSE"
        return files | {"gofish.dist-info/LICENSE": licence.read_bytes()}
    try:
        listed = metadata.files(package) or []
    except metadata.PackageNotFoundError:
        raise BuildError(f'{package} is missing: pip install ".[examples]"') from None
    return {p.as_posix(): p.read_binary() for p in listed if p.suffix != ".pyc"}


def package_files(packages: Iterable[str]) -> Files:
    """Return what Pyodide needs of some packages."""
    files: Files = {}
    for package in packages:
        files |= installed(package)
    return {name: data for name, data in files.items() if not UNWANTED.search(name)}


def licences(packages: Iterable[str]) -> bytes:
    """Return the licence of each package, under its name."""
    text = b""
    for package in packages:
        files = installed(package)
        names = [n for n in files if re.search(r"\.dist-info/.*LICEN[CS]E", n)]
        if not names:
            raise BuildError(
                f"{package} has no licence file: install it again with pip"
            )
        text += f"\n\n{'=' * 80}\n{package}\n{'=' * 80}\n\n".encode()
        text += b"\n".join(files[name] for name in names)
    return text
