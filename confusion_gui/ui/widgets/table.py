"""A read-only table that formats only the rows on the screen."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from confusion_gui.present.tables import Table
from confusion_gui.ui import theme
from confusion_gui.ui.widgets.basic import plain_tip

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
_MEASURED_ROWS = 30
_WIDEST_COLUMN = 24  # in ems


class _TableModel(QAbstractTableModel):
    table = Table((), ())

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.table.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.table.headings)

    def _datum(self, text: str, column: int, role: int) -> Any:
        if role == _Role.DisplayRole:
            return text
        if role == _Role.ToolTipRole:
            return plain_tip(text) if len(text) > 12 else None
        side = Qt.AlignmentFlag.AlignRight if column in self.table.numeric else Qt.AlignmentFlag.AlignLeft
        return side | Qt.AlignmentFlag.AlignVCenter

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if role not in _ROLES:
            return None
        return self._datum(self.table.rows[index.row()][index.column()], index.column(), role)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        if role not in _ROLES or orientation != Qt.Orientation.Horizontal or section >= len(self.table.headings):
            return None
        return self._datum(self.table.headings[section], section, role)


_ROLES = frozenset(map(int, (_Role.DisplayRole, _Role.ToolTipRole, _Role.TextAlignmentRole)))


class TableView(QTableView):
    chosen = Signal(int)  # a row, by click or by Enter or Space

    def __init__(self, name: str, *, most_rows: int | None = None) -> None:
        """With `most_rows` it is as tall as its rows, up to that many; without, it takes the room there is."""
        super().__init__()
        self._model, self._most_rows = _TableModel(self), most_rows
        self._widths: list[int] = []
        self.setModel(self._model)
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(theme.em(1.85))
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        self.clicked.connect(lambda index: self.chosen.emit(index.row()))

    @property
    def table(self) -> Table:
        return self._model.table

    def show_table(self, table: Table) -> None:
        if (table.headings, len(table.rows)) == (self.table.headings, len(self.table.rows)):
            self._model.table = table  # keeps the scroll position and the selection
            self.viewport().update()
        else:
            self._model.beginResetModel()
            self._model.table = table
            self._model.endResetModel()
        metrics = self.fontMetrics()
        columns = zip(table.headings, *table.rows[:_MEASURED_ROWS], strict=True)
        longest = (sorted(texts, key=len)[-3:] for texts in columns)
        widths = [min(max(map(metrics.horizontalAdvance, texts)), theme.em(_WIDEST_COLUMN)) for texts in longest]
        self._widths = [width + theme.em(1) for width in widths]
        self._fit()

    def _fit(self) -> None:
        spare = self.viewport().width() - sum(self._widths)
        for index, width in enumerate(self._widths):
            self.setColumnWidth(index, width + max(spare, 0) // len(self._widths))
        if self._most_rows:
            rows = min(len(self.table.rows), self._most_rows) * self.verticalHeader().defaultSectionSize()
            scroll_bar = self.horizontalScrollBar().sizeHint().height() if spare < 0 else 0
            self.setFixedHeight(self.horizontalHeader().sizeHint().height() + rows + scroll_bar)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and self.currentIndex().isValid():
            self.chosen.emit(self.currentIndex().row())
        else:
            super().keyPressEvent(event)
