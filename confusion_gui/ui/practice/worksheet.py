"""Asks for a worksheet's length and seed, and saves it."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from confusion_gui.core.message import Numeral, Text
from confusion_gui.core.practice.problems import ROUND, new_seed
from confusion_gui.core.practice.worksheet import Worksheet, parse_seed, parse_size
from confusion_gui.export.formats import FORMATS, format_for
from confusion_gui.export.worksheet import render_worksheet
from confusion_gui.present.practice.worksheet import worksheet_sections
from confusion_gui.present.translation import show, tr
from confusion_gui.ui import theme
from confusion_gui.ui.pdf.pages import pdf_of
from confusion_gui.ui.sharing.saving import save_file
from confusion_gui.ui.state import State
from confusion_gui.ui.state.jobs import Progress
from confusion_gui.ui.widgets.fields import Field
from confusion_gui.ui.widgets.labels import Label
from confusion_gui.ui.widgets.layouts import column, row

_Button = QDialogButtonBox.StandardButton


def ask_for_worksheet(parent: QWidget, state: State) -> None:
    dialog = QDialog(parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(tr("Worksheet"))
    dialog.setMinimumWidth(theme.em(24))
    size, seed = Field(tr("Problems"), parse_size, width=7), Field(tr("Seed"), parse_seed, width=7)
    size.setObjectName("worksheet_size")
    seed.setObjectName("worksheet_seed")
    size.show_value(show(len(ROUND)))
    seed.show_value(show(Numeral(state.practice.seed if state.practice and state.is_practising else new_seed())))

    def save() -> None:
        if not (size.is_refused or seed.is_refused):
            sheet = Worksheet(parse_seed(seed.text()), parse_size(size.text()))
            dialog.accept()
            _save(parent, state, sheet)

    buttons = QDialogButtonBox(_Button.Save | _Button.Cancel)
    buttons.accepted.connect(save)
    buttons.rejected.connect(dialog.reject)
    lines = (column(row(Label(each.accessibleName()), None, each), each.problem) for each in (size, seed))
    note = tr("The worked key comes on a page of its own. The same seed gives the same problems.")
    dialog.setLayout(column(*lines, Label(note, tone="muted", wrap=True), buttons, gap=8, margins=(14, 12)))
    dialog.open()
    size.selectAll()


def _save(parent: QWidget, state: State, sheet: Worksheet) -> None:
    def content(path: Path, progress: Progress) -> str | bytes:
        if format_id := format_for(path.suffix):
            return render_worksheet(format_id, sheet)
        return pdf_of(worksheet_sections(sheet), progress=progress)

    kinds: dict[str, Text] = {".pdf": "PDF", ".html": FORMATS["html"].title}
    save_file(parent, state, tr("Worksheet"), f"worksheet-{sheet.seed}", kinds, content)
