"""Where each view stands in the window."""

from pkgutil import resolve_name

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from confusion_gui.ui.state import State
from confusion_gui.ui.views.cards import Cards
from confusion_gui.ui.views.counts import CountsPanel
from confusion_gui.ui.views.heatmap import HeatmapPanel
from confusion_gui.ui.views.lesson import LessonBar
from confusion_gui.ui.views.notice import ErrorBar
from confusion_gui.ui.views.tab_area import TabArea
from confusion_gui.ui.views.verdict import Verdict
from confusion_gui.ui.views.view import Bar, View
from confusion_gui.ui.views.widgets import column, row

_GAP = 8


class _Deferred(Bar):
    """A view that is imported and built when it is first wanted, which keeps it out of the start-up time."""

    view: str

    def refresh(self) -> None:
        if self.layout() is None:
            self.setLayout(column(resolve_name(f"{__package__}.{self.view}")(self.state)))


class _Strip(_Deferred):
    view = "file_strip:FileStrip"

    def is_wanted(self) -> bool:
        return self.state.document.source is not None and self.state.opener.question is None


class _Pickers(_Deferred):
    view = "import_panel:ImportPanel"

    def is_wanted(self) -> bool:
        return self.state.opener.is_choosing_columns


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
        bars: list[View] = [ErrorBar(state), LessonBar(state), _Strip(state)]
        pickers, result = _Pickers(state), _Result(state)
        self.counts = result.counts
        layout = column(*bars, pickers, result, gap=_GAP, margins=(10, 10))
        layout.setStretchFactor(pickers, 1)
        layout.setStretchFactor(result, 1)
        self.setLayout(layout)
