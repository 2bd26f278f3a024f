"""A Windows Python under Wine, with a copy of the clone on its drive C, so that Linux can run the Windows tasks."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import system
from console import SetUpError, say, succeeds
from environment import ROOT, read_project

FOLDER = ROOT / "build" / "wine"
_PREFIX = FOLDER / "prefix"
_DRIVE = _PREFIX / "drive_c"
_PYTHON, _WHEELS, _CLONE = _DRIVE / "python", _DRIVE / "wheels", _DRIVE / "clone"
_RECORD = FOLDER / "set-up.json"

_PROGRAMS = {"wine": "wine wine64 fonts-wine", "x86_64-w64-mingw32-ld": "binutils-mingw-w64-x86-64"}
# Under Wine 8, Python 3.12 aborts and Qt 6.12 gets no window.
_PYTHON_VERSION, _QT = "3.11", "PySide6-Essentials==6.8.*"
# pip judges markers by the system that it runs on, whichever it downloads for.
_ONLY_ON_WINDOWS = ("colorama", "tzdata", "pefile", "pywin32-ctypes")
_SETTINGS = {
    "WINEPREFIX": str(_PREFIX),
    "WINEDEBUG": "-all",
    # No installers for .NET and Gecko, menu entries or debugger; and Microsoft's C runtime before Wine's partial one.
    "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=d;winedbg.exe=d;ucrtbase=n,b",
    "WINEPATH": r"C:\python;C:\python\Library\bin",
    "PIP_NO_INDEX": "1",
    "PIP_FIND_LINKS": r"C:\wheels",
    "PIP_QUIET": "1",
    "LC_ALL": "C.UTF-8",  # or Wine cannot store a Bengali file name
}


def prepare() -> None:
    """Set Wine up unless that is done, and bring its copy of the clone up to date."""
    if not shutil.which("micromamba"):
        raise SetUpError("This task needs micromamba, to fetch a Python for Windows. Install it, and run this again.")
    system.require({}, programs=_PROGRAMS)
    project = read_project()
    extras = project["optional-dependencies"]
    wanted = [*project["dependencies"], *extras["test"], *extras["standalone"], _QT, *_ONLY_ON_WINDOWS]
    record = json.dumps([str(FOLDER), _PYTHON_VERSION, wanted])
    if not (_RECORD.exists() and _RECORD.read_text(encoding="utf-8") == record):
        say(f"Setting up {FOLDER}. This needs the network, a few minutes and 3 GB.")
        shutil.rmtree(FOLDER, ignore_errors=True)
        FOLDER.mkdir(parents=True)
        _make_prefix()
        _fetch_python()
        _fetch_wheels(wanted)
        _RECORD.write_text(record, encoding="utf-8")
    _copy_clone()


def run_task(*arguments: str) -> bool:
    """Run a task of run.py as a Windows user would, and say whether it succeeded."""
    return _run(_PYTHON / "python.exe", r"packaging\run.py", *arguments)


def build_standalone() -> bool:
    """Build dist/confusion-gui-windows, and say whether its command then read a file."""
    if not run_task("standalone"):
        return False
    folder = ROOT / "dist" / "confusion-gui-windows"
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(_CLONE / "dist" / "confusion-gui", folder)
    # Windows has this library built in. Wine's own lacks functions that NumPy calls.
    shutil.copy(_PYTHON / "ucrtbase.dll", _CLONE / "dist" / "confusion-gui")
    return _run(r"dist\confusion-gui\confusion-report.exe", r"resources\examples\synthetic-screening.csv", "--brief")


def _run(*command: str | Path) -> bool:
    # Python under Wine cannot start with its output on a Linux file, so the output comes through a pipe.
    with subprocess.Popen(
        ["wine", *command],
        cwd=_CLONE,
        env=os.environ | _SETTINGS,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        while process.stdout and (piece := os.read(process.stdout.fileno(), 4096)):
            os.write(1, piece)
    return process.returncode == 0


def _step(*command: str | Path) -> None:
    if not succeeds(*command):
        raise SetUpError("Wine could not be set up, for the reason above.")


def _make_prefix() -> None:
    settings = [f"{name}={value}" for name, value in _SETTINGS.items()]
    _step("env", *settings, "wineboot", "--init")
    _step("env", *settings, "wine", "winecfg", "-v", "win10")
    # Libraries written in Rust, such as calamine, take random bytes from this DLL, which Wine 8 lacks.
    exports, empty = FOLDER / "bcryptprimitives.def", FOLDER / "empty.o"
    exports.write_text("LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng=advapi32.SystemFunction036\n")
    library = _DRIVE / "windows" / "system32" / "bcryptprimitives.dll"
    _step("x86_64-w64-mingw32-as", "-o", empty, os.devnull)
    _step("x86_64-w64-mingw32-ld", "--shared", "-e", "0", "-o", library, empty, exports)


def _fetch_python() -> None:
    source = ("--platform", "win-64", "--override-channels", "--channel", "conda-forge")
    _step("micromamba", "create", "--yes", "--quiet", "--prefix", _PYTHON, *source, f"python={_PYTHON_VERSION}")
    shutil.rmtree(_PYTHON / "lib", ignore_errors=True)  # laid out for Linux, and Wine would take it for Lib


def _fetch_wheels(requirements: list[str]) -> None:
    import venv  # Slow to import, and most starts do without it.

    venv.create(FOLDER / "pip", with_pip=True)
    target = ("--platform", "win_amd64", "--python-version", _PYTHON_VERSION, "--only-binary", ":all:")
    _step(FOLDER / "pip" / "bin" / "pip", "download", "--quiet", "--dest", _WHEELS, *target, *requirements)


def _copy_clone() -> None:
    """The copy has environments of its own, which stay. In the clone itself, Windows' .venv would replace Linux's."""
    _CLONE.mkdir(exist_ok=True)
    for path in ROOT.iterdir():
        if path.name.startswith(".") or path.name in ("build", "dist") or path.suffix == ".egg-info":
            continue
        if path.is_dir():
            shutil.rmtree(_CLONE / path.name, ignore_errors=True)
            shutil.copytree(path, _CLONE / path.name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(path, _CLONE)
