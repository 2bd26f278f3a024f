"""Asking for files, and taking them from the clipboard or a drop."""

from collections.abc import Sequence
from pathlib import Path

from PySide6 import QtWidgets  # PySide builds a class when it is first named, and dialogs can wait
from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QWidget

from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.present.translation import tr
from confusion_gui.ui.settings import Settings
from confusion_gui.ui.state import State

_PATTERNS = "*.csv *.tsv *.txt *.tab *.gz *.xlsx *.xlsm *.xls *.ods *.parquet *.json *.jsonl *.ndjson"
_PATTERNS += " *.zip *.npy *.npz *.feather *.arrow *.sav *.zsav *.dta *.confusion"


def local_files(data: QMimeData) -> list[str]:
    return [url.toLocalFile() for url in data.urls() if url.isLocalFile()]


def last_folder() -> Path:
    recent = Settings().recent
    return recent[0][0].parent if recent else Path()


def _choose(parent: QWidget | None, title: str) -> list[str]:
    tables, all_files = tr("Tables and saved analyses"), tr("All files")
    kinds = f"{tables} ({_PATTERNS});;{all_files} (*)"
    return QtWidgets.QFileDialog.getOpenFileNames(parent, title, str(last_folder()), kinds)[0]


def _find(missing: Path) -> Path | None:
    found = _choose(QApplication.activeWindow(), tr("Where is “{name}”?", name=missing.name))
    return Path(found[0]) if found else None


def open_paths(state: State, paths: Sequence[str]) -> None:
    """Open a saved analysis, or files of data."""
    from confusion_gui.core.saved_analysis import is_saved_analysis
    from confusion_gui.ui.analyses import open_analysis

    analyses = [path for path in map(Path, paths) if is_saved_analysis(path)]
    if not analyses:
        state.opener.open_paths(paths)
    elif len(paths) == 1:
        open_analysis(state, analyses[0].absolute(), _find)
    else:
        state.fail(
            Refusal(
                msg("“{name}” is a saved analysis, which names its own data. Open it alone.", name=analyses[0].name)
            )
        )


def open_file(parent: QWidget, state: State) -> None:
    if paths := _choose(parent, tr("Open")):
        open_paths(state, paths)


def add_predictions(parent: QWidget, state: State) -> None:
    if paths := _choose(parent, tr("Add predictions")):
        state.opener.add_predictions(*paths)


def add_truth(parent: QWidget, state: State) -> None:
    if paths := _choose(parent, tr("Add the truth")):
        state.opener.add_truth(*paths)


def paste(state: State) -> None:
    data = QGuiApplication.clipboard().mimeData()
    if data is not None and (paths := local_files(data)):
        open_paths(state, paths)
    elif data is not None and data.text().strip():
        state.opener.paste(data.text())
    else:
        state.fail(Refusal(msg("The clipboard holds no text to paste.")))
