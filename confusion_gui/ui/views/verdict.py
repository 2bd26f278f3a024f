"""The one thing most worth knowing about these counts."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QStyle

from confusion_gui.present.translation import show, tr
from confusion_gui.ui import theme
from confusion_gui.ui.state import State
from confusion_gui.ui.views.view import View
from confusion_gui.ui.views.widgets import Label, column, row, set_look


class Verdict(View):
    def __init__(self, state: State) -> None:
        super().__init__(state, "note")
        self._sign = QLabel()
        self._sign.setAccessibleName(tr("Warning"))
        self._sign.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._sign.setContentsMargins(0, 1, 0, 0)
        self._sign.setPixmap(
            self.style().standardIcon(QStyle.StandardPixmap.SP_MessageBoxWarning).pixmap(theme.em(1.3))
        )
        self._headline = Label(bold=True, size=1.1, wrap=True)
        self._headline.setObjectName("verdict")
        self._detail = Label(wrap=True)
        self._detail.setObjectName("verdict_detail")
        layout = row(self._sign, column(self._headline, self._detail, gap=1), gap=8, margins=(14, 8))
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def refresh(self) -> None:
        is_warning = self.state.is_current and self.state.analysis.verdict.is_warning
        if self.state.is_current:
            verdict = self.state.analysis.verdict
            self._headline.setText(show(verdict.headline))
            self._detail.setText(show(verdict.detail))
        else:
            self._headline.setText(tr("Waiting for four counts"))
            self._detail.setText(tr("The results return as soon as each field holds a whole number."))
        self._sign.setVisible(is_warning)
        set_look(self, "kind", "warning" if is_warning else "note")
