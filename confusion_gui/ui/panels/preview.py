"""The first rows of one input, with the columns that have a role marked."""

from PySide6.QtGui import QBrush, QColor
from PySide6.QtWidgets import QAbstractItemView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from confusion_gui.core.plan import Choices
from confusion_gui.present.file_rows import preview_table
from confusion_gui.present.translation import show, tr
from confusion_gui.ui import theme
from confusion_gui.ui.widgets.basic import ElidedLabel, column
from confusion_gui.ui.widgets.table import Index, TableView


class _Tint(QStyledItemDelegate):
    columns: frozenset[int] = frozenset()

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        if index.column() in self.columns:
            option.backgroundBrush = QBrush(QColor(theme.palette().note))


class PreviewView(QWidget):
    def __init__(self, index: int) -> None:
        super().__init__()
        self._index = index
        self._caption = ElidedLabel(bold=True)
        self._table = TableView(tr("The first rows"))
        self._table.setObjectName(f"preview_{index}")
        self._table.setAlternatingRowColors(False)
        self._table.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self._table.setMinimumHeight(theme.em(9))
        self._tint = _Tint(self._table)
        self._table.setItemDelegate(self._tint)
        self.setLayout(column(self._caption, self._table, gap=2))

    def follow(self, choices: Choices) -> None:
        preview = choices.previews[self._index]
        table, self._tint.columns = preview_table(choices, self._index)
        caption = f"{tr('The first rows')} · {show(preview.name)}"
        if len(table.headings) < len(preview.columns):
            caption += " · " + tr(
                "{shown} of {columns} columns", shown=len(table.headings), columns=len(preview.columns)
            )
        self._caption.setText(caption)
        self._table.show_table(table)
