"""Where each view stands in the window."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from confusion_gui.ui.panels.cards import Cards
from confusion_gui.ui.panels.counts import CountsPanel
from confusion_gui.ui.panels.heatmap import HeatmapPanel
from confusion_gui.ui.panels.lesson import LessonBar
from confusion_gui.ui.panels.notice import ErrorBar
from confusion_gui.ui.panels.verdict import Verdict
from confusion_gui.ui.state import State
from confusion_gui.ui.tabs.area import TabArea
from confusion_gui.ui.widgets.basic import column, row
from confusion_gui.ui.widgets.view import Bar, View

_GAP = 8


class _DeferredStrip(Bar):
    def is_wanted(self) -> bool:
        return self.state.document.source is not None and self.state.opener.question is None

    def refresh(self) -> None:
        from confusion_gui.ui.panels.file_strip import FileStrip

        if self.layout() is None:
            self.setLayout(column(FileStrip(self.state)))


class _Pickers(Bar):
    def is_wanted(self) -> bool:
        return self.state.opener.is_choosing_columns

    def refresh(self) -> None:
        from confusion_gui.ui.panels.import_panel import ImportPanel

        if self.layout() is None:
            self.setLayout(column(ImportPanel(self.state)))


class _Result(Bar):
    def __init__(self, state: State) -> None:
        tabs = TabArea(state)  # made first, it hears of a change first, and drops a dead page before this shows it
        super().__init__(state)
        self.counts = CountsPanel(state)
        left, right = QWidget(), QWidget()
        sides = (
            (left, column(self.counts, HeatmapPanel(state), gap=_GAP)),
            (right, column(Cards(state), Verdict(state), tabs, gap=_GAP)),
        )
        for side, layout in sides:
            layout.setStretch(layout.count() - 1, 1)
            side.setLayout(layout)
            side.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        both = row(left, right, gap=_GAP + 2)
        both.setStretch(0, 42)
        both.setStretch(1, 58)
        self.setLayout(both)

    def is_wanted(self) -> bool:
        return not self.state.opener.is_choosing_columns

    def refresh(self) -> None:
        """Its parts look after themselves."""

    def showEvent(self, event: QShowEvent) -> None:
        """The pickers that it replaces had the focus."""
        if not event.spontaneous():
            self.counts.start_typing()


class Screen(QWidget):
    def __init__(self, state: State) -> None:
        super().__init__()
        bars: list[View] = [ErrorBar(state), LessonBar(state), _DeferredStrip(state)]
        pickers, result = _Pickers(state), _Result(state)
        self.counts = result.counts
        layout = column(*bars, pickers, result, gap=_GAP, margins=(10, 10))
        layout.setStretchFactor(pickers, 1)
        layout.setStretchFactor(result, 1)
        self.setLayout(layout)
