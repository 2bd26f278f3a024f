"""A table's texts and looks, as Qt asks for them: a cell at a time, and only those on the screen."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor

from confusion_gui.present.tables import Row, Table
from confusion_gui.ui import theme
from confusion_gui.ui.widgets.looks import plain_tip

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
_LOOK_ROLES = {_Role.ToolTipRole, _Role.FontRole, _Role.ForegroundRole, _Role.BackgroundRole, _Role.DecorationRole}
_NEVER_CUT = 7  # characters


class CellLook(NamedTuple):
    is_bold: bool = False
    is_muted: bool = False
    is_tinted: bool = False
    swatch: str | None = None  # the colour of its line on a chart
    tip: Callable[[], str] = str


PLAIN = CellLook()
Looks = Callable[[int, int], CellLook]  # by row and column


class TableModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.table = Table((), ())
        self.headings: Row = ()  # as shown, which may be on two lines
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
            return plain_tip(tip or text) if tip or len(text) > _NEVER_CUT else None
        return _styled(look, role)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        if orientation != Qt.Orientation.Horizontal or section >= min(len(self.headings), self.columnCount()):
            return None
        if role == _Role.TextAlignmentRole:
            return self._alignment(section)
        if role == _Role.ToolTipRole:
            return plain_tip(self.table.headings[section])
        return self.headings[section] if role == _Role.DisplayRole else None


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
