"""Copies the licence texts of everything that the standalone folder contains."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import distributions
from pathlib import Path

LICENCE_NAME = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
BUILD_TOOLS = {"altgraph", "macholib", "pefile", "pip", "pyinstaller-hooks-contrib", "setuptools"}


def gather_licences(folder: Path, binaries: list[str]) -> None:
    # Qt's wheels name their licence but do not carry it.
    shutil.copytree(Path(__file__).with_name("qt-licences"), folder / "Qt")
    for name, text in (*_of_python(), *_of_packages(), *_of_system(binaries)):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(text, folder / name)


def is_system_library(path: str) -> bool:
    return path.startswith(("/lib", "/usr/lib"))


def _of_python() -> Iterator[tuple[Path, Path]]:
    place = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    # conda's Python for Windows calls it LICENSE_PYTHON.txt.
    texts = [text for name in ("LICENSE.txt", "LICENSE_PYTHON.txt") if (text := Path(place, name)).exists()]
    if not texts:
        raise SystemExit(f"Python's licence is not in {place}, and the folder may not be passed on without it.")
    yield Path("Python", "LICENSE.txt"), texts[0]


def _of_packages() -> Iterator[tuple[Path, Path]]:
    for package in distributions():
        if package.name in BUILD_TOOLS:
            continue
        for file in package.files or ():
            top, *rest = file.parts
            if top.endswith(".dist-info") and LICENCE_NAME.search(rest[0]):
                yield Path(package.name, *rest), Path(file.locate())


def _of_system(binaries: list[str]) -> Iterator[tuple[Path, Path]]:
    if not shutil.which("dpkg-query"):
        return
    # dpkg may know a library under /lib or /usr/lib, whichever way the loader spelled it.
    patterns = [f"*{path.removeprefix('/usr')}" for path in binaries if is_system_library(path)]
    owners = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, text=True).stdout
    for package in set(re.findall(r"^([^\s:,]+)[:,]", owners, re.MULTILINE)):
        # Slim images leave documentation out.
        if (text := Path("/usr/share/doc", package, "copyright")).exists():
            yield Path("system", f"{package}.txt"), text
