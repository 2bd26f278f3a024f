"""The Help and About pages."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QGridLayout, QWidget

from confusion_gui import __version__
from confusion_gui.core.message import Text
from confusion_gui.present.translation import show, tr
from confusion_gui.ui import theme
from confusion_gui.ui.widgets.labels import Label
from confusion_gui.ui.widgets.layouts import Item, column, scrolling


def _show_page(window: QWidget, title: str, items: Iterable[Item], height: float) -> None:
    dialog, page = QDialog(window), QWidget()
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(title)
    page.setLayout(column(Label(title, size=1.4, bold=True, wrap=True), *items, None, gap=10, margins=(8, 4)))
    close = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
    close.rejected.connect(dialog.close)
    area = scrolling(page)
    area.setAccessibleName(title)
    area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    dialog.setLayout(column(area, close, margins=(12, 12)))
    dialog.resize(theme.em(46), theme.em(height))
    dialog.show()


def show_help(window: QWidget, shortcuts: Iterable[tuple[QKeySequence, Text]]) -> None:
    paragraphs = (
        tr(
            "Type the four counts with Tab between them; Up and Down step by one. Rows are the actual class and "
            "columns the predicted one. Select a card, a measure or a cell of the heatmap to have it explained."
        ),
        tr(
            "Or open, drop or paste a file: rows of actual and predicted labels or scores, a matrix, or a truth file "
            "with its predictions. The form at the side says what was read and assumed, and lets you change it."
        ),
        tr("New to the subject? The Examples menu teaches it in a few minutes, and has problems to practise on."),
    )
    keys = QGridLayout()
    for index, (sequence, name) in enumerate(shortcuts):
        line, side = index // 2, 2 * (index % 2)
        keys.addWidget(Label(sequence.toString(QKeySequence.SequenceFormat.NativeText), tone="muted"), line, side)
        keys.addWidget(Label(show(name), wrap=True), line, side + 1)
        keys.setColumnStretch(side + 1, 1)
    _show_page(window, tr("How to use it"), (*(Label(text, wrap=True) for text in paragraphs), keys), 42)


def show_about(window: QWidget) -> None:
    paragraphs = (
        tr("Version {version}. It works offline, and your data never leaves this computer.", version=__version__),
        tr(
            "Free software under the MIT licence. It uses Qt through PySide6 (LGPL 3), matplotlib, NumPy, pandas, "
            "Apache Arrow and the Noto Sans fonts (OFL); THIRD-PARTY-NOTICES.md has the full list."
        ),
        tr("The Bengali text is model-translated, and has not been checked by a native reader."),
    )
    _show_page(window, tr("Confusion matrix calculator"), (Label(text, wrap=True) for text in paragraphs), 20)
