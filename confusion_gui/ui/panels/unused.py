"""The columns that have no role but could change the answer, each one click from being used."""

from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from confusion_gui.core.roles import ROLES
from confusion_gui.core.source import Source, UnusedColumn
from confusion_gui.present.provenance import looks_like_text
from confusion_gui.present.translation import tr
from confusion_gui.ui.state.opener import Opener
from confusion_gui.ui.widgets.controls import button
from confusion_gui.ui.widgets.labels import Label
from confusion_gui.ui.widgets.layouts import column, row
from confusion_gui.ui.widgets.plan_controls import role_value

_MOST_LISTED = 3


class UnusedColumns(QFrame):
    def __init__(self, opener: Opener) -> None:
        super().__init__()
        self._opener = opener
        self._lines: list[QWidget] = []
        self._column = column(Label(tr("Not used, and may matter"), bold=True, wrap=True), gap=0)
        self._column.setContentsMargins(10, 6, 4, 5)
        self.setLayout(self._column)
        self.setProperty("kind", "warning")
        self.setObjectName("unused_columns")

    def show_source(self, source: Source | None) -> None:
        while self._lines:
            self._lines[-1].hide()
            self._lines.pop().deleteLater()
        doubtful = [each for each in source.unused if each.looks_like] if source else []
        self.setVisible(bool(doubtful))
        for each in doubtful[:_MOST_LISTED]:
            assert source is not None
            self._add_line(
                f"“{each.name}” {looks_like_text(each)}", self._button(each, source) if each.setting in ROLES else None
            )
        if rest := len(doubtful[_MOST_LISTED:]):
            self._add_line(tr("and {n} more", n=rest), button(tr("Show"), partial(self._opener.preview, True)))

    def _button(self, unused: UnusedColumn, source: Source) -> QWidget:
        role = str(unused.setting)
        kept = source.choices.guessed.columns(role) if unused.looks_like == "model" else ()
        use = partial(self._opener.change, **{role: role_value(role, (*kept, unused.name))})
        widget = button(tr("Add it") if unused.looks_like == "model" else tr("Use it"), use)
        widget.setObjectName(f"use_{unused.name}")
        return widget

    def _add_line(self, text: str, action: QWidget | None) -> None:
        line, layout = QWidget(), row(Label(text, wrap=True), action or 0, gap=2)
        layout.setStretch(0, 1)
        line.setLayout(layout)
        self._lines.append(line)
        self._column.addWidget(line)
        line.show()
