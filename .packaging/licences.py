"""Finds the licence of everything that goes into a package."""

import json
import re
import subprocess
import sys
import sysconfig
import tomllib
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from unearth import PackageFinder

LICENCE = re.compile(r"licen[cs]e|copying|notice|^LGPL|OFL", re.IGNORECASE)


def licences(root, binaries, scratch):
    """Yield each licence's file, and the folder of `licences/` in which it belongs."""
    project = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for name in sorted({*_with_dependencies(project["dependencies"]), "pyinstaller"}):
        files = [file for file in metadata.files(name) if _is_licence(file)]
        if not files:
            raise SystemExit(f"{name} comes with no licence")
        for file in files:
            yield file.locate(), Path(name, *file.parts[1:-1])
    yield from ((file, "fonts") for file in (root / "assets/fonts").glob("*OFL*"))
    yield from ((file, "pygame-ce/libraries") for file in _of_pygames_libraries(scratch))
    yield _of_python(), "python"
    yield from _of_conda_packages(binaries)
    if sys.platform == "linux":
        yield from _of_debian_packages(binaries)


def _with_dependencies(lines):
    for requirement in map(Requirement, lines):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            yield requirement.name.lower()
            yield from _with_dependencies(metadata.requires(requirement.name) or ())


def _is_licence(file):
    return LICENCE.search(file.name) and file.suffix not in (".py", ".pyc")


def _of_pygames_libraries(scratch):
    """pygame-ce's wheels hold SDL and its codecs, but only its source has their licences."""
    version = metadata.version("pygame-ce")
    source = scratch / f"pygame-ce-{version}"
    if not source.exists():
        finder = PackageFinder(no_binary=["pygame-ce"])
        finder.download_and_unpack(
            finder.find_best_match(f"pygame-ce=={version}").best.link, source
        )
    return list((source / "docs/licenses").iterdir())


def _of_python():
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    return next(file for folder in folders for file in folder.glob("LICENSE*.txt"))


def _of_conda_packages(binaries):
    """A Python from conda-forge takes OpenSSL, SQLite and the like from packages beside it."""
    names = {Path(binary).name.lower() for binary in binaries}
    for record in Path(sys.base_prefix).glob("conda-meta/*.json"):
        package = json.loads(record.read_text(encoding="utf-8"))
        if names & {Path(file).name.lower() for file in package["files"]}:
            for file in Path(package["extracted_package_dir"], "info/licenses").rglob("*"):
                if file.is_file():
                    yield file, package["name"]


def _of_debian_packages(binaries):
    patterns = [
        f"*/{Path(binary).name}" for binary in binaries if binary.startswith(("/lib", "/usr/lib"))
    ]
    owners = subprocess.run(["dpkg", "--search", *patterns], capture_output=True, text=True)
    for package in {line.partition(":")[0] for line in owners.stdout.splitlines()}:
        yield Path("/usr/share/doc", package, "copyright"), package
