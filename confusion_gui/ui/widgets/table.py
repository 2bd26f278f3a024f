"""A read-only table that formats only the rows on the screen, and never cuts a number short."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QSizePolicy, QTableView

from confusion_gui.present.tables import Row, Table
from confusion_gui.ui import theme
from confusion_gui.ui.widgets.basic import plain_tip

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
_LOOK_ROLES = {_Role.ToolTipRole, _Role.FontRole, _Role.ForegroundRole, _Role.BackgroundRole, _Role.DecorationRole}
_MEASURED_ROWS = 30
_WIDEST_WORDS, _NARROWEST_WORDS = 24, 7  # in ems
_PADDING = 1.08  # ems


class CellLook(NamedTuple):
    is_bold: bool = False
    is_muted: bool = False
    is_tinted: bool = False
    swatch: str | None = None  # the colour of its line on a chart
    tip: Callable[[], str] = str


class Sorting(NamedTuple):
    column: int
    descending: bool


PLAIN = CellLook()
Looks = Callable[[int, int], CellLook]  # by row and column


class _TableModel(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.table = Table((), ())
        self.looks: Looks = lambda *_: PLAIN

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.table.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.table.headings)

    def _alignment(self, column: int) -> Qt.AlignmentFlag:
        side = Qt.AlignmentFlag.AlignRight if column in self.table.numeric else Qt.AlignmentFlag.AlignLeft
        return side | Qt.AlignmentFlag.AlignVCenter

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        row, column = index.row(), index.column()
        if role == _Role.DisplayRole:
            return self.table.rows[row][column]
        if role == _Role.TextAlignmentRole:
            return self._alignment(column)
        if role not in _LOOK_ROLES:
            return None
        look = self.looks(row, column)
        if role == _Role.ToolTipRole:
            tip, text = look.tip(), self.table.rows[row][column]
            return plain_tip(tip or text) if tip or len(text) > _NARROWEST_WORDS else None
        return _styled(look, role)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.table.headings):
            return None
        if role == _Role.TextAlignmentRole:
            return self._alignment(section)
        if role == _Role.ToolTipRole:
            return plain_tip(self.table.headings[section])
        return self.table.headings[section] if role == _Role.DisplayRole else None


def _styled(look: CellLook, role: int) -> Any:
    match role:
        case _Role.FontRole if look.is_bold:
            return theme.font(bold=True)
        case _Role.ForegroundRole if look.is_muted or (look.is_bold and look.is_tinted):
            return QColor(theme.palette().muted if look.is_muted else theme.palette().accent)
        case _Role.BackgroundRole if look.is_tinted and not look.is_bold:
            return QColor(theme.palette().note)
        case _Role.DecorationRole if look.swatch:
            return QColor(look.swatch)
    return None


def _is_number(text: str) -> bool:
    return text.translate(dict.fromkeys(map(ord, "+-−.,eE%"))).isdecimal()


class TableView(QTableView):
    chosen = Signal(int)  # a row, by click or by Enter or Space
    sorted = Signal()

    def __init__(self, name: str, *, most_rows: int | None = None, sortable: bool = False) -> None:
        """A table as tall as its rows, up to `most_rows`, where there is room; without that, it takes all there is."""
        super().__init__()
        self._model, self._most_rows = _TableModel(self), most_rows
        self._widths: list[int] = []
        self._has_numbers: set[int] = set()
        self._is_sortable, self._scrolls_sideways = sortable, False
        self.sorting: Sorting | None = None
        self.least_width = 0  # of a column
        self.optional_columns = 0  # so many of the last are left out rather than scrolled to
        self.setModel(self._model)
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setWordWrap(False)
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
        header.setTextElideMode(Qt.TextElideMode.ElideRight)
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
        if not keeps_shape:
            model.endResetModel()
        self.viewport().update()
        self._widths = [
            max(min(theme.text_width(text), theme.em(_WIDEST_WORDS)), self.least_width) for text in table.headings
        ]
        self._mark_sorting()
        self._has_numbers = set(table.numeric)
        self._widen_for(self.verticalScrollBar().value())

    def _mark_sorting(self) -> None:
        header, sorting = self.horizontalHeader(), self.sorting
        header.setSortIndicatorShown(sorting is not None)
        if sorting and sorting.column < len(self._widths):
            order = Qt.SortOrder.DescendingOrder if sorting.descending else Qt.SortOrder.AscendingOrder
            header.setSortIndicator(sorting.column, order)
            self._widths[sorting.column] += theme.em(1.4)

    def _widen_for(self, first_row: int) -> None:
        """Measure the rows that are coming into view."""
        rows: Sequence[Row] = self.table.rows[first_row : first_row + _MEASURED_ROWS + self.height() // theme.em(1.85)]
        for column, texts in enumerate(zip(*rows, strict=True)):
            longest = max(texts, key=len)
            look = self._model.looks(first_row, column)
            width = theme.text_width(longest, bold=bool(self.table.numeric)) + (theme.em(1.2) if look.swatch else 0)
            if _is_number(longest):
                self._has_numbers.add(column)
            limit = width if column in self._has_numbers else theme.em(_WIDEST_WORDS)
            self._widths[column] = max(self._widths[column], min(width, limit))
        self._fit()

    @property
    def natural_width(self) -> int:
        return sum(self._widths) + len(self._widths) * theme.em(_PADDING)

    def _fit(self) -> None:
        """Share out spare width. Where it is short, a table of figures shortens its words before it scrolls."""
        spare, widths = self.viewport().width() - self.natural_width, list(self._widths)
        while spare < 0 and len(widths) > max(len(self._widths) - self.optional_columns, 1):
            spare += widths.pop() + theme.em(_PADDING)
        for column in range(len(self._widths)):
            self.setColumnHidden(column, column >= len(widths))
        for column in range(len(widths)) if self.table.numeric else ():
            if spare < 0 and column not in self._has_numbers:
                cut = min(-spare, max(widths[column] - theme.em(_NARROWEST_WORDS), 0))
                widths[column], spare = widths[column] - cut, spare + cut
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width + theme.em(_PADDING) + max(spare, 0) // len(widths))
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
