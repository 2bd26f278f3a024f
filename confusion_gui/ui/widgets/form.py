"""A short form: a title and a control on each line, and where there is one, the reason for its value at hand."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from confusion_gui.present.translation import tr
from confusion_gui.ui import theme
from confusion_gui.ui.widgets.controls import button
from confusion_gui.ui.widgets.labels import FittedLabel, Label
from confusion_gui.ui.widgets.looks import set_tip


class FormLine:
    def __init__(self, grid: QGridLayout, key: str, title: str, control: QWidget) -> None:
        """Add a line to a grid. A control with no title, such as a check box, takes the title's room too."""
        self.control, place = control, grid.rowCount()
        self.title = FittedLabel(tone="muted", height=2)
        self.title.setText(title)
        self.title.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.title.setFixedWidth(min(max(theme.text_width(title), theme.em(6.8)), theme.em(8.4)))
        self._reason = Label(tone="muted", size=0.92, wrap=True)
        self._reason.setObjectName(f"reason_{key}")
        self._why = button("?", self._unfold, kind="round")
        self._why.setObjectName(f"why_{key}")
        self._why.setAccessibleName(f"{tr('Why?')} {title}")
        self._why.setCheckable(True)
        self._why.setFixedSize(theme.em(1.4), theme.em(1.4))
        grid.addWidget(self.title, place, 0, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(control, place, int(bool(title)), 1, 1 if title else 2)
        grid.addWidget(self._why, place, 2)
        grid.addWidget(self._reason, place + 1, 0, 1, 3)
        self.show(False)

    def show(self, is_shown: bool, reason: str = "") -> None:
        self.control.setVisible(is_shown)
        self.title.setVisible(is_shown and bool(self.title.text()))
        self._reason.setText(reason if is_shown else "")
        self._why.setVisible(is_shown and bool(reason))
        self._why.setAccessibleDescription(reason)
        set_tip(self._why, reason)
        self._unfold()

    def _unfold(self) -> None:
        self._reason.setVisible(self._why.isChecked() and bool(self._reason.text()))


def form_grid() -> QGridLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(5)
    grid.setVerticalSpacing(3)
    grid.setColumnMinimumWidth(2, theme.em(1.4))
    grid.setColumnStretch(1, 1)
    return grid
