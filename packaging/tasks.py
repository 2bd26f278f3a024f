"""The tasks of run.py. Each sets up what it needs, and hands its arguments to the program that does the work."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

import system
from console import SetUpError, say, succeeds
from environment import ROOT, Environment, lower_bounds

EVERYDAY = Environment(ROOT / ".venv")
BUILD = ROOT / "build"


def window(arguments: list[str]) -> NoReturn:
    system.require(system.window_libraries())
    EVERYDAY.prepare()
    _become(EVERYDAY.program("confusion-gui"), *arguments)


def report(arguments: list[str]) -> NoReturn:
    system.require({})
    EVERYDAY.prepare()
    _become(EVERYDAY.program("confusion-report"), *arguments)


def test(arguments: list[str]) -> NoReturn:
    _run_module(EVERYDAY, "test", "pytest", *arguments)


def lowest(arguments: list[str]) -> NoReturn:
    _run_module(Environment(BUILD / "venv-lowest", lower_bounds()), "test", "pytest", *arguments)


def benchmark(arguments: list[str]) -> NoReturn:
    _run_module(EVERYDAY, "benchmark", "tests.benchmarks", *arguments)


def lint(arguments: list[str]) -> NoReturn:
    _refuse_any(arguments)
    system.require({})
    EVERYDAY.prepare("lint")
    os.chdir(ROOT)
    checks = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
    failed = [" ".join(check) for check in checks if not succeeds(EVERYDAY.program(check[0]), *check[1:])]
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)


def standalone(arguments: list[str]) -> NoReturn:
    _refuse_any(arguments)
    system.require(system.QT | system.X11 | system.WAYLAND, programs={"objdump": "binutils"})
    # PyInstaller follows optional imports into whatever is installed, so the test libraries must not be.
    builder = Environment(BUILD / "venv-standalone")
    builder.prepare("standalone")
    # It cannot see into an editable install either. setuptools would carry deleted modules over from build/lib.
    shutil.rmtree(BUILD / "lib", ignore_errors=True)
    if not builder.install("--no-deps", "--force-reinstall", ROOT):
        raise SetUpError("The project could not be built, for the reason above.")
    os.chdir(ROOT)
    _become(builder.program("pyinstaller"), "--noconfirm", "--clean", "packaging/standalone/confusion-gui.spec")


def windows(arguments: list[str]) -> NoReturn:
    if sys.platform != "linux":
        raise SetUpError("This task runs Wine on Linux. On Windows itself, run the tasks test and standalone.")
    if arguments[:1] != ["test"] and arguments not in ([], ["standalone"]):
        raise SetUpError("This task takes `test` with arguments for pytest, `standalone`, or nothing for both.")
    import wine

    wine.prepare()
    failed = []
    if arguments != ["standalone"] and not wine.run_task("test", "-rfEs", *arguments[1:]):
        failed.append("test")
    if arguments[:1] != ["test"] and not wine.build_standalone():
        failed.append("standalone")
    sys.exit(f"Failed under Wine: {', '.join(failed)}" if failed else 0)


TASKS = {task.__name__: task for task in (report, test, lowest, benchmark, lint, standalone, windows)}


def main(arguments: list[str]) -> NoReturn:
    try:
        if arguments and arguments[0] in TASKS:
            TASKS[arguments[0]](arguments[1:])
        window(arguments)
    except SetUpError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"The set-up stopped: {error}\nIt needs to write in {ROOT}.")
    except KeyboardInterrupt:
        say("Interrupted. The next run finishes the set-up.")
        sys.exit(130)


def _refuse_any(arguments: list[str]) -> None:
    if arguments:
        raise SetUpError("This task takes no arguments.")


def _run_module(environment: Environment, extra: str, module: str, *arguments: str) -> NoReturn:
    system.require(system.QT)
    environment.prepare(extra)
    os.chdir(ROOT)
    _become(environment.program("python"), "-m", module, *arguments)


def _become(program: Path, *arguments: str) -> NoReturn:
    command = [str(program), *arguments]
    # On Windows, exec returns to the shell at once and loses the exit status.
    if sys.platform == "win32":
        sys.exit(subprocess.call(command))
    os.execv(program, command)
