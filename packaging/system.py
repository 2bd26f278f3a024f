"""What pip cannot install on Linux: the venv module and the system libraries that Qt links to."""

import ctypes
import importlib.util
import os
import shutil
import sys
from collections.abc import Mapping

from console import SetUpError, say, succeeds

# Each library, with its Debian package. They are the NEEDED entries (`readelf -d`) of Qt's libraries and platform
# plugins, less the C and C++ runtimes.
QT = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libz.so.1": "zlib1g",
    "libzstd.so.1": "libzstd1",
}
X11 = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb.so.1": "libxcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
WAYLAND = {
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
}


def window_libraries() -> dict[str, str]:
    """What Qt needs to show a window on this session's display."""
    if os.environ.get("WAYLAND_DISPLAY"):
        return QT | WAYLAND
    return QT | X11 if os.environ.get("DISPLAY") else QT


def require(libraries: Mapping[str, str], programs: Mapping[str, str] = {}) -> None:
    """See that these and the venv module are there, installing their Debian packages where that is allowed."""
    if sys.platform != "linux":
        return
    missing = _missing(libraries) | {name: package for name, package in programs.items() if not shutil.which(name)}
    if not missing:
        return
    if not shutil.which("apt-get"):
        raise SetUpError(
            f"This system lacks {', '.join(missing)}.\nInstall these with its package manager, then run this again."
        )
    if libraries:
        # One installation then serves both the tests and the window.
        missing |= _missing(X11)
    _install(sorted(set(missing.values())))


def _missing(libraries: Mapping[str, str]) -> dict[str, str]:
    missing = {library: package for library, package in libraries.items() if not _loads(library)}
    if importlib.util.find_spec("ensurepip") is None:
        missing["Python's venv module"] = f"python3.{sys.version_info.minor}-venv"
    return missing


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _install(packages: list[str]) -> None:
    names = " ".join(packages)
    # One unreachable third-party source fails the update, yet leaves these packages within reach.
    script = f"apt-get update; apt-get install -y --no-install-recommends {names}"
    if os.geteuid() == 0:
        say(f"Installing the system packages that are missing: {names}")
        installed = succeeds("env", "DEBIAN_FRONTEND=noninteractive", "sh", "-c", script)
    else:
        say(f"Some system packages are missing. This line installs them:\n\n    sudo sh -c '{script}'\n")
        if not (shutil.which("sudo") and _agrees("Run it now?")):
            raise SetUpError("Run that line, or ask an administrator to, then run this again.")
        installed = succeeds("sudo", "sh", "-c", script)
    if not installed:
        raise SetUpError(f"These system packages could not be installed, for the reason above: {names}")


def _agrees(question: str) -> bool:
    if not sys.stdin.isatty():
        return False
    say(f"{question} [y/N]")
    return sys.stdin.readline().strip().lower() in ("y", "yes")
