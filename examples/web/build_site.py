"""Write the table as a folder of static files, which any web host can serve.

The site runs Python in the browser, with Pyodide. Building it needs Node.js and npm.
"""

import argparse
import gzip
import json
import re
import shutil
from pathlib import Path

import bundling
from bundling import HERE, BuildError, package_files, with_bytecode
from files import Files, digest, read_folder, unzipped, within, write_folder, zipped
from policy import POLICY

MODULES = [
    "in_browser",
    "service",
    "tables",
    "seating",
    "house_rules",
    "decks",
    "telling",
    "sheets",
    "sheet_changes",
    "sheet_encodings",
    "workbooks",
]
# Each is one download. Only the first is needed to start: see site/worker.js.
PACKAGES = {
    "game": ["gofish-rules", "attrs", "typing-extensions"],
    "openpyxl": ["openpyxl", "et-xmlfile"],
}
# Python is WebAssembly, and its worker is made from a Blob: see site/python.js.
SITE_POLICY = f"{POLICY}; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:"
BUILT_FOLDER = re.compile(r"(?:app|pyodide)-[0-9a-f]{12}")


def site_files(tarball: Path | None) -> Files:
    """Return every file of the site.

    All but index.html are in two folders that are named by their contents. So a
    browser never mixes the files of two builds, and keeps Pyodide from one to the next.
    """
    package = bundling.fetch_pyodide(tarball)
    sources = python_sources()
    compiled = bundling.bytecode(package, sources["game"])
    pyodide = pyodide_folder(package, compiled)
    zips = {
        f"{name}.zip": zipped(with_bytecode(files, compiled))
        for name, files in sources.items()
    }
    lock = json.loads(package["pyodide-lock.json"]) | {"packages": {}}
    # The worker is two folders down from index.html, and its paths start there.
    listing = downloads(zips | within("../..", pyodide), lock)

    app = app_files(zips | {"files.js": listing})
    page = app.pop("index.html").decode()
    folder = f"app-{digest(app)}"
    return pyodide | within(folder, app) | {"index.html": site_page(page, folder)}


def python_sources() -> dict[str, Files]:
    """Return the Python files in each of PACKAGES. The game also has MODULES."""
    sources = {name: package_files(packages) for name, packages in PACKAGES.items()}
    for module in MODULES:
        sources["game"][f"{module}.py"] = (HERE / f"{module}.py").read_bytes()
    return sources


def pyodide_folder(package: Files, compiled: Files) -> Files:
    """Return what the site needs of npm's package, in a folder of its own."""
    library = with_bytecode(unzipped(package["python_stdlib.zip"]), compiled)
    # Some hosts do not know .mjs or .wasm, and some unpack a .gz on the way.
    files = {
        "loader.js": package["pyodide.mjs"],
        "runtime.js": package["pyodide.asm.mjs"],
        "wasm.bin": gzip.compress(package["pyodide.asm.wasm"], mtime=0),
        "library.zip": zipped(library),
    }
    return within(f"pyodide-{digest(files)}", files)


def app_files(for_worker: Files) -> Files:
    """Return the server's page, with the sample decks and what only the site has."""
    site = read_folder(HERE / "site") | for_worker
    app = read_folder(HERE / "static")
    app |= within("decks", read_folder(HERE.parent / "decks"))
    app["transport.js"] = site.pop("transport.js")
    packages = [name for names in PACKAGES.values() for name in names]
    app["licences.txt"] = site.pop("licences.txt") + bundling.licences(packages)
    return app | within("site", site)


def downloads(files: Files, lock: object) -> bytes:
    """Return a script that tells the worker the address and the size of each file."""
    listed: dict[str, object] = {"lock": lock}
    for path, data in files.items():
        listed[Path(path).stem] = {"path": path, "size": len(data)}
    return f"export default {json.dumps(listed)};\n".encode()


def site_page(page: str, folder: str) -> bytes:
    """Point the server's page at the folder, and give it the policy as a tag."""
    page = re.sub(r'\b(href|src)="(?=\w)', rf'\1="{folder}/', page)
    tag = f'<meta http-equiv="Content-Security-Policy" content="{SITE_POLICY}">'
    return page.replace("<title>", f"{tag}\n  <title>", 1).encode()


def build(folder: Path, tarball: Path | None) -> int:
    """Write the site, in place of any earlier build. Return its size in bytes."""
    earlier = [path for path in folder.glob("*") if BUILT_FOLDER.fullmatch(path.name)]
    if (folder / "index.html").exists() and not earlier:
        raise BuildError(f"{folder} has an index.html of its own: choose a new folder")
    files = site_files(tarball)
    for path in earlier:
        shutil.rmtree(path)
    write_folder(folder, files)
    return sum(map(len, files.values()))


def main() -> None:
    """Build the site, and say how to try it."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write the site")
    parser.add_argument(
        "--pyodide", type=Path, metavar="FILE.tgz", help="npm's package, if you have it"
    )
    args = parser.parse_args()
    try:
        size = build(args.folder, args.pyodide)
    except (BuildError, OSError) as error:
        parser.exit(1, f"The site was not built: {error}\n")
    print(f"Wrote {size / 1e6:.1f} MB to {args.folder}. To try it, run:")
    print(f'  python -m http.server --bind 127.0.0.1 --directory "{args.folder}"')


if __name__ == "__main__":
    main()
