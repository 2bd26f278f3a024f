"""The first rows of one input, with a picker over each column for its role."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QWidget

from confusion_gui.core.plan import Choices
from confusion_gui.core.roles import ROLES
from confusion_gui.present.file_rows import preview_table, roles_in
from confusion_gui.present.translation import show, tr
from confusion_gui.ui import theme
from confusion_gui.ui.state.opener import Opener
from confusion_gui.ui.widgets.controls import Picker
from confusion_gui.ui.widgets.labels import ElidedLabel
from confusion_gui.ui.widgets.layouts import column
from confusion_gui.ui.widgets.looks import set_look
from confusion_gui.ui.widgets.plan_controls import role_value
from confusion_gui.ui.widgets.table import TableView
from confusion_gui.ui.widgets.table_model import CellLook


def _reassigned(choices: Choices, name: str, role: str | None) -> dict[str, object]:
    """The changes to a plan that give a column this role, or none, in place of any that it has."""
    plan, changes = choices.guessed, dict[str, object]()
    for other, traits in ROLES.items():
        if other != role and name in plan.columns(other):
            rest = [each for each in plan.columns(other) if each != name]
            changes[other] = role_value(other, rest) if rest or traits.optional or role is None else None
    if role is not None:
        changes[role] = role_value(role, list(dict.fromkeys([*plan.columns(role), name])))
    return changes


class PreviewView(QWidget):
    """A table under a strip of pickers. Only the columns in view have one, so a wide file costs no more."""

    def __init__(self, opener: Opener, index: int) -> None:
        super().__init__()
        self._opener, self._index = opener, index
        self._choices: Choices | None = None
        self._names: list[str] = []
        self._pickers: list[Picker] = []
        self._first = 0  # the column under the first picker
        self._caption = ElidedLabel(tone="muted")
        self._strip = QWidget()
        self._strip.setFixedHeight(theme.em(2.1))
        self._table = TableView(tr("The first rows"))
        self._table.setObjectName(f"preview_{index}")
        self._table.setAlternatingRowColors(False)
        self._table.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self._table.setMinimumHeight(theme.em(6))
        self._table.horizontalScrollBar().valueChanged.connect(self._place)
        self._table.horizontalHeader().sectionResized.connect(self._place_soon)
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._place)
        layout = column(self._caption, self._strip, self._table, gap=3)
        layout.setStretchFactor(self._table, 1)
        self.setLayout(layout)

    def follow(self, choices: Choices) -> None:
        preview, self._choices = choices.previews[self._index], choices
        table, self._names = preview_table(choices, self._index, self._names)
        roles = roles_in(choices, self._index)
        caption = f"{tr('The first rows')} · {show(preview.name)}"
        if len(self._names) < len(preview.columns):
            caption += " · " + tr("{shown} of {columns} columns", shown=len(self._names), columns=len(preview.columns))
        self._caption.setText(caption)
        titles = (show(ROLES[roles[name]].title) if name in roles else tr("not used") for name in self._names)
        self._table.least_widths = [max(theme.text_width(title) + theme.em(2), theme.em(7.5)) for title in titles]
        tinted = [name in roles for name in self._names]
        self._table.show_table(table, lambda _, place: CellLook(is_tinted=tinted[place]))
        self._place()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_soon()

    def _place_soon(self) -> None:
        self._timer.start()

    def _place(self) -> None:
        if self._choices is None:
            return
        table, roles = self._table, roles_in(self._choices, self._index)
        self._first, last = max(table.columnAt(0), 0), table.columnAt(table.viewport().width() - 1)
        places = range(self._first, len(self._names) if last < 0 else last + 1)
        offered = [(name, show(role.title)) for name, role in ROLES.items() if role.in_any_file or not self._index]
        while len(self._pickers) < len(places):
            self._pickers.append(Picker("", partial(self._assign, len(self._pickers))))
            self._pickers[-1].setParent(self._strip)
        for picker in self._pickers[len(places) :]:
            picker.hide()
        for picker, place in zip(self._pickers, places, strict=False):
            name = self._names[place]
            picker.offer([(None, tr("not used")), *offered], roles.get(name))
            picker.setObjectName(f"role_{self._index}_{name}")
            picker.setAccessibleName(tr("Role of “{name}”", name=name))
            set_look(picker, "tone", "accent" if name in roles else "muted")
            width = min(table.columnWidth(place) - 4, theme.em(13))
            picker.setGeometry(table.columnViewportPosition(place), 0, width, self._strip.height() - 1)
            picker.show()

    def _assign(self, picker: int, role: str | None) -> None:
        assert self._choices is not None
        self._opener.change(**_reassigned(self._choices, self._names[self._first + picker], role))
