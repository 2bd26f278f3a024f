"""A virtual environment that holds the project, made on first use and mended when it falls behind."""

import json
import os
import sys
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from console import SetUpError, say, succeeds

ROOT = Path(__file__).resolve().parent.parent
UNFINISHED: dict[str, Any] = {"made_for": None}


def read_project() -> dict[str, Any]:
    """The [project] table of pyproject.toml."""
    project: dict[str, Any] = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return project


def lower_bounds() -> list[str]:
    """Each dependency, pinned to the oldest version that pyproject.toml allows."""
    dependencies: list[str] = read_project()["dependencies"]
    if unbounded := [dependency for dependency in dependencies if ">=" not in dependency]:
        raise SetUpError(f"pyproject.toml gives no lower bound for {', '.join(unbounded)}.")
    return [dependency.replace(">=", "==", 1) for dependency in dependencies]


class Environment:
    """A record inside the folder says what was installed there, so a start with nothing to do runs no pip."""

    def __init__(self, folder: Path, pins: Sequence[str] = ()) -> None:
        self.folder = folder
        self._pins = pins
        self._record_file = folder / "set-up.json"

    def program(self, name: str) -> Path:
        return self.folder / "Scripts" / f"{name}.exe" if os.name == "nt" else self.folder / "bin" / name

    def prepare(self, *extras: str) -> None:
        """Bring the environment up to date, with these extras of pyproject.toml beside those it has."""
        if not self._is_ready(extras):
            with _one_at_a_time():
                if not self._is_ready(extras):
                    self._set_up(extras)

    def install(self, *arguments: str | Path) -> bool:
        return succeeds(self.program("python"), "-m", "pip", "install", "--disable-pip-version-check", *arguments)

    def _is_ready(self, extras: Sequence[str]) -> bool:
        record = self._read_record()
        return self._is_sound(record) and record.get("declared") == _declared() and set(extras) <= set(record["extras"])

    def _is_sound(self, record: dict[str, Any]) -> bool:
        # An environment with no record is the user's own: it is added to, not replaced.
        return self.program("python").exists() and (not record or record["made_for"] == self._made_for())

    def _made_for(self) -> list[str]:
        """An environment holds absolute paths and compiled modules, so it survives a change in none of these."""
        return [str(ROOT), str(self.folder), sys.platform, f"3.{sys.version_info.minor}"]

    def _set_up(self, extras: Sequence[str]) -> None:
        say(f"Setting up {self.folder}. This needs the network and a minute or two; later starts need neither.")
        record = self._read_record()
        if not self._is_sound(record):
            import venv  # Slow to import, and most starts do without it.

            venv.create(self.folder, clear=True, symlinks=os.name != "nt")
            record = {"made_for": self._made_for()}
        wanted = sorted({*extras, *record.get("extras", ())})
        self._write_record(UNFINISHED)
        if not (self.program("pip").exists() or succeeds(self.program("python"), "-Im", "ensurepip", "--default-pip")):
            raise SetUpError(f"Python could not put pip into {self.folder}, for the reason above.")
        if not self.install("--editable", f"{ROOT}[{','.join(wanted)}]" if wanted else ROOT, *self._pins):
            # pip fetches everything before it changes anything, so what worked offline before still does.
            self._write_record(record)
            raise SetUpError(
                "pip could not install the libraries, for the reason above. Check the network and the free disk "
                f"space, then run this again. To start afresh, delete {self.folder}."
            )
        succeeds(self.program("python"), "-m", "compileall", "-q", ROOT / "confusion_gui")
        self._write_record({"made_for": self._made_for(), "declared": _declared(), "extras": wanted})

    def _read_record(self) -> dict[str, Any]:
        try:
            record: dict[str, Any] = json.loads(self._record_file.read_bytes())
        except FileNotFoundError:
            return {}
        except ValueError:
            return UNFINISHED
        return record

    def _write_record(self, record: dict[str, Any]) -> None:
        self._record_file.write_text(json.dumps(record, indent=2), encoding="utf-8")


def _declared() -> dict[str, Any]:
    project = read_project()
    return {key: project.get(key) for key in ("dependencies", "optional-dependencies", "scripts", "gui-scripts")}


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """Keep a second terminal from taking a running set-up for an interrupted one, and deleting it."""
    with Path(__file__).open("rb") as lock:
        # Windows refuses to delete a running program, which gives the same protection.
        if sys.platform != "win32":
            import fcntl

            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                say("Waiting for another set-up of this folder to finish.")
                fcntl.flock(lock, fcntl.LOCK_EX)
        yield
