"""PyInstaller's recipe for dist/confusion-gui. Run it with `python3 packaging/run.py standalone`."""

import shutil
import sys
from importlib.metadata import distribution
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

HERE = Path(CONF["specpath"])
ROOT = HERE.parent.parent
sys.path.append(str(HERE))

from licences import gather_licences  # noqa: E402

NAME = "confusion-gui"
PROGRAMS = distribution(NAME).entry_points.select(group="console_scripts")


def launcher(program):
    script = Path(CONF["workpath"], f"{program.name}.py")
    script.write_text(f"import sys\nfrom {program.module} import {program.attr}\nsys.exit({program.attr}())\n")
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
        icon=None if sys.platform == "linux" else str(ROOT / "resources" / "icon.png"),
        exclude_binaries=True,
    )


analysis = Analysis(
    [launcher(program) for program in PROGRAMS],
    # Modules that are imported by name, or from compiled code, where PyInstaller cannot see it.
    hiddenimports=[*collect_submodules("confusion_gui"), *collect_submodules("chardet"), "python_calamine"],
    hooksconfig={"matplotlib": {"backends": ["Agg", "SVG", "PDF"]}},
    datas=[*collect_data_files("confusion_gui"), *collect_data_files("chardet")],
    # Optional imports of our libraries. readline would also bring the GPL with it.
    excludes=["readline", "setuptools", "tkinter"],
)
modules = PYZ(analysis.pure)
folder = Path(COLLECT(*map(executable, PROGRAMS), analysis.binaries, analysis.datas, name=NAME).name)

for file in (ROOT / "LICENSE", ROOT / "THIRD-PARTY-NOTICES.md", HERE / f"{NAME}.desktop"):
    shutil.copy(file, folder)
for suffix in (".png", ".svg"):
    shutil.copy(ROOT / "resources" / f"icon{suffix}", folder / f"{NAME}{suffix}")
gather_licences(folder / "licences", binaries=[source for _, source, _ in analysis.binaries])
