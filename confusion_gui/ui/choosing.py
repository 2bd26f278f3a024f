"""Asking for files, and taking them from the clipboard or a drop."""

from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QWidget

from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.present.translation import tr
from confusion_gui.ui.settings import Settings
from confusion_gui.ui.state import State

_PATTERNS = "*.csv *.tsv *.txt *.tab *.gz *.xlsx *.xlsm *.xls *.ods *.parquet *.json *.jsonl *.ndjson"


def local_files(data: QMimeData) -> list[str]:
    return [url.toLocalFile() for url in data.urls() if url.isLocalFile()]


def last_folder() -> Path:
    recent = Settings().recent
    return recent[0][0].parent if recent else Path()


def _choose(parent: QWidget, title: str) -> list[str]:
    tables, all_files = tr("Tables"), tr("All files")
    kinds = f"{tables} ({_PATTERNS});;{all_files} (*)"
    return QFileDialog.getOpenFileNames(parent, title, str(last_folder()), kinds)[0]


def open_file(parent: QWidget, state: State) -> None:
    if paths := _choose(parent, tr("Open")):
        state.opener.open_paths(paths)


def add_predictions(parent: QWidget, state: State) -> None:
    if paths := _choose(parent, tr("Add predictions")):
        state.opener.add_predictions(*paths)


def add_truth(parent: QWidget, state: State) -> None:
    if paths := _choose(parent, tr("Add the truth")):
        state.opener.add_truth(*paths)


def paste(state: State) -> None:
    data = QGuiApplication.clipboard().mimeData()
    if data is not None and (paths := local_files(data)):
        state.opener.open_paths(paths)
    elif data is not None and data.text().strip():
        state.opener.paste(data.text())
    else:
        state.fail(Refusal(msg("The clipboard holds no text to paste.")))
