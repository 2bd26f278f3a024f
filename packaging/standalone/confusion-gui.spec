"""PyInstaller's recipe for dist/confusion-gui. Run it with `python3 packaging/run.py standalone`."""

import re
import shutil
import sys
from importlib.metadata import distribution
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.datastruct import Tree
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

HERE = Path(CONF["specpath"])
ROOT = HERE.parent.parent
sys.path.append(str(HERE))

from licences import gather_licences, is_system_library  # noqa: E402

NAME = "confusion-gui"
ICON = str(ROOT / "resources" / "icon.png")
PROGRAMS = distribution(NAME).entry_points
# Qt's GTK theme would mix a copy of GTK with the desktop's own modules. The rest is for embedded screens, Arrow's
# network service and compiling against Arrow.
UNWANTED = re.compile(r"qgtk3|eglfs|pyarrow.(include|src|tests)|_flight\.", re.IGNORECASE)
# Each program also stands in for Python, as the child process that reads SPSS and Stata files.
LAUNCHER = """\
import sys
if sys.argv[1:4] == ["-P", "-m", "confusion_gui.data.formats.readstat"]:
    import runpy
    del sys.argv[:3]
    runpy.run_module(sys.argv[0], run_name="__main__")
    sys.exit()
from {module} import {function}
sys.exit({function}())
"""


def launcher(program):
    script = Path(CONF["workpath"], f"{program.name}.py")
    script.write_text(LAUNCHER.format(module=program.module, function=program.attr))
    return str(script)


def executable(program):
    is_window = program.name == NAME
    # PyInstaller's matplotlib hook throws the font cache away at every start, and its Qt hook imports Qt.
    left_out = {"pyi_rth_mplconfig", *PROGRAMS.names - {program.name}}
    if not is_window:
        left_out.add("pyi_rth_pyside6")
    return EXE(
        modules,
        [script for script in analysis.scripts if script[0] not in left_out],
        name=program.name,
        console=not is_window,
        icon=None if sys.platform == "linux" else ICON,
        exclude_binaries=True,
    )


def wanted(entries):
    return [entry for entry in entries if not UNWANTED.search(entry[0])]


def without_orphans(binaries):
    """Leave out the system libraries that only an unwanted plugin links to."""
    if sys.platform != "linux":
        return binaries
    system = {name for name, source, _ in binaries if is_system_library(source) and "python" not in name}
    linked = {library for name, source, _ in binaries if name not in system for library, _ in get_imports(source)}
    return [entry for entry in binaries if entry[0] not in system - linked]


analysis = Analysis(
    [launcher(program) for program in PROGRAMS],
    # Modules that are imported by name, or from compiled code, where PyInstaller cannot see it.
    hiddenimports=[
        *(module for name in ("confusion_gui", "chardet", "pyreadstat") for module in collect_submodules(name)),
        "python_calamine",
    ],
    hooksconfig={"matplotlib": {"backends": ["Agg", "SVG", "PDF"]}},
    datas=[*collect_data_files("confusion_gui"), *collect_data_files("chardet")],
    # Optional imports of our libraries. readline would also bring the GPL with it.
    # pandas serves only `frames`, which is for use from Python.
    excludes=["readline", "setuptools", "tkinter", "pandas", "confusion_gui.frames"],
)
modules = PYZ(analysis.pure)
binaries = without_orphans(wanted(analysis.binaries))
collected = COLLECT(*map(executable, PROGRAMS), binaries, wanted(analysis.datas), name=NAME)
folder = Path(collected.name)

for file in (ROOT / "LICENSE", ROOT / "THIRD-PARTY-NOTICES.md"):
    shutil.copy(file, folder)
gather_licences(folder / "licences", binaries=[source for _, source, _ in binaries])
if sys.platform == "linux":
    shutil.copy(HERE / f"{NAME}.desktop", folder)
    for suffix in (".png", ".svg"):
        shutil.copy(ROOT / "resources" / f"icon{suffix}", folder / f"{NAME}{suffix}")
elif sys.platform == "darwin":
    BUNDLE(
        collected,
        Tree(str(folder), excludes=["_internal", *PROGRAMS.names]),  # the licences, before the bundle is signed
        name="Confusion Matrix Calculator.app",
        icon=ICON,
        bundle_identifier=NAME,
        version=distribution(NAME).version,
        info_plist={
            # PyInstaller would take these two from whichever program it met first or last.
            "CFBundleExecutable": NAME,
            "LSBackgroundOnly": False,
            # The kind of a file is told from its content, so the Dock may offer any, though never as its default.
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Table or saved analysis",
                    "CFBundleTypeRole": "Viewer",
                    "LSHandlerRank": "Alternate",
                    "LSItemContentTypes": ["public.data", "public.folder"],
                }
            ],
        },
    )
