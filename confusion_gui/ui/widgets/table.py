"""A read-only table that formats only the rows on the screen, and never cuts a number short."""

from collections.abc import Sequence
from heapq import nlargest
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QSizePolicy, QTableView

from confusion_gui.present.tables import Row, Table
from confusion_gui.ui import theme
from confusion_gui.ui.widgets.table_model import PLAIN, Looks, TableModel

_Elide = Qt.TextElideMode
_MEASURED_ROWS = 30
_CANDIDATES = 5  # of the longest texts: where scripts are mixed, the longest is not the widest
_WIDEST_WORDS, _NARROWEST_WORDS = 24, 6  # in ems
_PADDING = 1.08  # ems
_SHORT_HEADING = 8  # characters


class Sorting(NamedTuple):
    column: int
    descending: bool


def _is_number(text: str) -> bool:
    return text.translate(dict.fromkeys(map(ord, "+-−.,eE%"))).isdecimal()


def _on_two_lines(heading: str) -> str:
    spaces = [at for at, character in enumerate(heading) if character == " " and len(heading) > _SHORT_HEADING]
    at = min(spaces, key=lambda at: abs(2 * at + 1 - len(heading)), default=None)
    return heading if at is None else f"{heading[:at]}\n{heading[at + 1 :]}"


class TableView(QTableView):
    chosen = Signal(int)  # a row, by click or by Enter or Space
    sorted = Signal()

    def __init__(self, name: str, *, most_rows: int | None = None, sortable: bool = False) -> None:
        """A table as tall as its rows, up to `most_rows`, where there is room; without that, it takes all there is."""
        super().__init__()
        self._model, self._most_rows = TableModel(self), most_rows
        self._cell_widths: list[int] = []
        self._has_numbers: set[int] = set()
        self._is_sortable, self._scrolls_sideways = sortable, False
        self.sorting: Sorting | None = None
        self.least_widths: Sequence[int] = ()  # of the columns
        self.optional_columns = 0  # so many of the last are left out rather than scrolled to
        self.setModel(self._model)
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTextElideMode(_Elide.ElideMiddle)  # names often differ only at the end
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.setIconSize(QSize(theme.em(0.7), theme.em(0.7)))
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setSizePolicy(
            QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum if most_rows else QSizePolicy.Policy.Ignored
        )
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(theme.em(1.85))
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setMinimumSectionSize(1)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        header.sectionClicked.connect(self.sort_by)
        header.setSectionsClickable(sortable)
        self.clicked.connect(lambda index: self.chosen.emit(index.row()))
        self.verticalScrollBar().valueChanged.connect(self._widen_for)
        self.horizontalScrollBar().valueChanged.connect(lambda: self.viewport().update())

    @property
    def table(self) -> Table:
        return self._model.table

    def sort_by(self, column: int) -> None:
        """Ask the owner, who sorts, for a column's order: figures from the highest, words from A, then reversed."""
        if self._is_sortable:
            is_again = self.sorting is not None and self.sorting.column == column
            descending = not self.sorting.descending if self.sorting and is_again else column in self.table.numeric
            self.sorting = Sorting(column, descending)
            self.sorted.emit()

    def show_table(self, table: Table, looks: Looks = lambda *_: PLAIN) -> None:
        model = self._model
        keeps_shape = (table.headings, len(table.rows)) == (self.table.headings, len(self.table.rows))
        if not keeps_shape:  # otherwise the scroll position and the selection stay
            model.beginResetModel()
        model.table, model.looks = table, looks
        self._cell_widths = list(self.least_widths) or [0] * len(table.headings)
        if not keeps_shape:
            model.endResetModel()
        self.viewport().update()
        self._has_numbers = set(table.numeric)
        self._widen_for(self.verticalScrollBar().value())

    @property
    def _headings(self) -> Row:
        """With an arrow at the one sorted by. Qt's own would lie over a heading that stands to the right."""
        column, descending = self.sorting or (None, False)
        arrow = "\u00a0▾" if descending else "\u00a0▴"
        return tuple(text + arrow * (at == column) for at, text in enumerate(self.table.headings))

    def _widen_for(self, first_row: int) -> None:
        """Measure the rows that are coming into view."""
        rows: Sequence[Row] = self.table.rows[first_row : first_row + _MEASURED_ROWS + self.height() // theme.em(1.85)]
        for column, texts in enumerate(zip(*rows, strict=True)):
            longest = nlargest(_CANDIDATES if self.table.numeric else 1, texts, key=len)
            look = self._model.looks(first_row, column)
            width = max(theme.text_width(text, bold=bool(self.table.numeric)) for text in longest)
            width += theme.em(1.2) if look.swatch else 0
            if _is_number(longest[0]):
                self._has_numbers.add(column)
            limit = width if column in self._has_numbers else theme.em(_WIDEST_WORDS)
            self._cell_widths[column] = max(self._cell_widths[column], min(width, limit))
        self._fit()

    def _widths(self, headings: Row) -> list[int]:
        """What each column needs under these headings."""
        widths = [min(max(map(theme.text_width, text.split("\n"))), theme.em(_WIDEST_WORDS)) for text in headings]
        return [max(pair) + theme.em(_PADDING) for pair in zip(widths, self._cell_widths, strict=True)]

    @property
    def natural_width(self) -> int:
        return sum(self._widths(self._headings))

    def _fit(self) -> None:
        """Share out spare width. Where it is short, a table of figures wraps its headings, then shortens its words."""
        room, headings = self.viewport().width(), self._headings
        needed = max(len(headings) - self.optional_columns, 1)
        if self.table.numeric and sum(self._widths(headings)[:needed]) > room:
            headings = tuple(map(_on_two_lines, headings))
        if headings != self._model.headings:
            self._model.headings = headings
            is_wrapped = headings != self._headings  # Qt would shorten the two lines as if they were one
            self.horizontalHeader().setTextElideMode(_Elide.ElideNone if is_wrapped else _Elide.ElideRight)
            self._model.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(headings) - 1)
            self.updateGeometries()
        widths = self._widths(headings)
        while sum(widths) > room and len(widths) > needed:
            widths.pop()
        spare = room - sum(widths)
        for column in range(len(headings)):
            self.setColumnHidden(column, column >= len(widths))
        for column in range(len(widths)) if self.table.numeric else ():
            if spare < 0 and column not in self._has_numbers:
                cut = min(-spare, max(widths[column] - theme.em(_NARROWEST_WORDS + _PADDING), 0))
                widths[column], spare = widths[column] - cut, spare + cut
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width + max(spare, 0) // len(widths))
        self._scrolls_sideways = spare < 0
        self.updateGeometry()

    def _height_of(self, rows: int) -> int:
        scroll_bar = self.horizontalScrollBar().sizeHint().height() if self._scrolls_sideways else 0
        rows = min(rows, len(self.table.rows))
        return self.horizontalHeader().sizeHint().height() + rows * theme.em(1.85) + scroll_bar

    def sizeHint(self) -> QSize:
        return QSize(self.natural_width, self._height_of(self._most_rows or 0))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(8), self._height_of(2))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the table, less a column of numbers that the edge cuts through: its first digits are another number."""
        super().paintEvent(event)
        room = self.viewport().rect()
        last = self.columnAt(room.right())
        left = self.columnViewportPosition(last)
        if last in self._has_numbers and left > 0 and left + self.columnWidth(last) > room.width() + 3:
            with QPainter(self.viewport()) as painter:
                painter.fillRect(room.adjusted(left, 0, 0, 0), QColor(theme.palette().surface))
                painter.setPen(QColor(theme.palette().muted))
                for row in range(max(self.rowAt(0), 0), len(self.table.rows)):
                    if (top := self.rowViewportPosition(row)) > room.height():
                        break
                    painter.drawText(
                        QRect(left + 6, top, room.width(), self.rowHeight(row)), Qt.AlignmentFlag.AlignVCenter, "…"
                    )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, current = event.key(), self.currentIndex()
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and current.isValid():
            self.chosen.emit(current.row())
        elif key == Qt.Key.Key_S and self._is_sortable:
            self.sort_by(max(current.column(), 0))
        elif event.text().isdecimal() or event.matches(QKeySequence.StandardKey.Copy):
            event.ignore()
        else:
            super().keyPressEvent(event)
