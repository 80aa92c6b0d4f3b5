"""Files held in memory, for building the static site."""

import hashlib
import io
import zipfile
from pathlib import Path

Files = dict[str, bytes]
"""Contents, by path."""


def read_folder(folder: Path) -> Files:
    """Return the files in a folder, apart from hidden ones."""
    paths = sorted(path for path in folder.rglob("[!.]*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_folder(folder: Path, files: Files) -> None:
    """Write files, and any folders that they need."""
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def within(folder: str, files: Files) -> Files:
    """Return the files with a folder at the start of each path."""
    return {f"{folder}/{name}": data for name, data in files.items()}


def digest(files: Files) -> str:
    """Return a short name that changes whenever any of the files does."""
    summed = hashlib.sha256()
    for name, data in sorted(files.items()):
        summed.update(name.encode() + hashlib.sha256(data).digest())
    return summed.hexdigest()[:12]


def zipped(files: Files) -> bytes:
    """Return a zip file with no dates, so that the same files give the same bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)
    return packed.getvalue()


def unzipped(data: bytes) -> Files:
    """Return what a zip file holds."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
