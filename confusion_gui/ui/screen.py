"""Where each view stands in the window."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSplitter, QWidget

from confusion_gui.core.counts import Cell
from confusion_gui.ui import theme
from confusion_gui.ui.panels.cards import Cards
from confusion_gui.ui.panels.counts import CountsPanel
from confusion_gui.ui.panels.floating import GoodNews, TaskBar
from confusion_gui.ui.panels.heatmap import HeatmapPanel
from confusion_gui.ui.panels.lesson import LessonBar
from confusion_gui.ui.panels.notice import ChangedBar, ErrorBar
from confusion_gui.ui.panels.verdict import Verdict
from confusion_gui.ui.settings import Settings
from confusion_gui.ui.state import State
from confusion_gui.ui.tabs.area import TabArea
from confusion_gui.ui.widgets.chart_view import ChartView
from confusion_gui.ui.widgets.layouts import column
from confusion_gui.ui.widgets.view import Bar, View
from confusion_gui.ui.zoom import least_size

if TYPE_CHECKING:
    from confusion_gui.ui.panels.file_form import FileForm

_GAP = 8
_LEAST = QSize(754, 429)  # whatever the size of the text
# The left column's share of the width, and its least width in ems, until the user drags the divider.
_SIDES = {"typed": (0.415, 0), "data": (0.255, 24), "classes": (0.3, 25)}


class _Pickers(Bar):
    def is_wanted(self) -> bool:
        return self.state.opener.is_choosing_columns and not self.state.is_practising

    def refresh(self) -> None:
        from confusion_gui.ui.panels.import_panel import ImportPanel

        if self.layout() is None:
            self.setLayout(column(ImportPanel(self.state)))


class _Practice(Bar):
    def is_wanted(self) -> bool:
        return self.state.is_practising

    def refresh(self) -> None:
        from confusion_gui.ui.practice.screen import PracticeScreen

        if self.layout() is None and self.state.practice:
            self.setLayout(column(PracticeScreen(self.state, self.state.practice)))


class _Form(Bar):
    reshaped = Signal()
    _form: "FileForm | None" = None

    def wanted_height(self, width: int) -> int:
        return self._form.wanted_height(width) if self._form else 0

    def is_wanted(self) -> bool:
        return self.state.has_data

    def refresh(self) -> None:
        self.build()

    def build(self) -> None:
        from confusion_gui.ui.panels.file_form import FileForm

        if self._form is None:
            self._form = FileForm(self.state)
            self._form.reshaped.connect(self.reshaped)
            self.setLayout(layout := column(self._form))
            self._form.show()
            layout.activate()
            self.ensurePolished()


class _SideColumn(QWidget):
    """The left column. Over a form, the heatmap takes what the form leaves, up to about a square."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        self.counts, self.heatmap, self.form = CountsPanel(state), HeatmapPanel(state), _Form(state)
        layout = column(self.counts, self.heatmap, self.form, gap=_GAP)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.form.reshaped.connect(self.arrange)

    def arrange(self) -> None:
        state = self._state
        self.counts.setVisible(not state.has_data)
        if state.has_data:
            room, most = self.height() - _GAP, self.width() * (0.95 if state.has_cells else 1.12)
            least = theme.em(15.5) if state.has_cells else 0.5 * room
            heatmap = min(max(room - self.form.wanted_height(self.width()), least), max(most, least))
            self.form.setFixedHeight(max(room - int(heatmap), 0))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(21), theme.em(26)) if self._state.has_data else super().minimumSizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()


class _Result(Bar):
    """The two columns, and the divider between them, which keeps one place for typed counts and one for data."""

    def __init__(self, state: State, settings: Settings) -> None:
        self.tabs = TabArea(state)  # made first, it hears of a change first, and drops a dead page before this shows it
        super().__init__(state)
        self._settings, self._kind = settings, ""
        self.side, main = _SideColumn(state), QWidget()
        layout = column(Cards(state), Verdict(state), self.tabs, gap=_GAP)
        layout.setStretch(2, 1)
        main.setLayout(layout)
        self._divider = QSplitter(childrenCollapsible=False, handleWidth=_GAP)
        self._divider.setObjectName("divider")
        self._divider.addWidget(self.side)
        self._divider.addWidget(main)
        self._divider.splitterMoved.connect(self._keep_share)
        self.setLayout(column(self._divider))

    def is_wanted(self) -> bool:
        return not (self.state.opener.is_choosing_columns or self.state.is_practising)

    def refresh(self) -> None:
        state, earlier = self.state, self._kind
        self._kind = "typed" if not state.has_data else "data" if state.document.cases.is_binary else "classes"
        if earlier == "typed" and state.has_data:
            self.take_focus()  # first, or hiding the fields would have Qt search the window for the next control
        self.side.arrange()
        if self._kind != earlier:
            self._divide()
            if self._kind == "typed":
                self.take_focus()

    def take_focus(self) -> None:
        if self.state.has_data:
            self.tabs.setFocus()
        else:
            self.side.counts.start_typing()

    def _divide(self) -> None:
        share, least = _SIDES.get(self._kind, _SIDES["typed"])
        chosen = self._settings.divider(self._kind)
        side = round(chosen * self.width()) if chosen else max(round(share * self.width()), theme.em(least))
        self._divider.setSizes([side, self.width() - side - _GAP])

    def _keep_share(self) -> None:
        self._settings.set_divider(self._kind, self.side.width() / self.width())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._divide()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():  # the pickers that it replaces had the focus
            self.take_focus()


class Screen(QWidget):
    def __init__(self, state: State, settings: Settings) -> None:
        super().__init__()
        self._state = state
        bars: list[View] = [ErrorBar(state), ChangedBar(state), LessonBar(state)]
        pickers, self._result = _Pickers(state), _Result(state, settings)
        self.tabs = self._result.tabs
        practice = _Practice(state)
        layout = column(*bars, pickers, practice, self._result, gap=_GAP, margins=(10, 10))
        for part in (pickers, practice, self._result):
            layout.setStretchFactor(part, 1)
        self.setLayout(layout)
        GoodNews(state, self)
        TaskBar(state, self)

    def minimumSizeHint(self) -> QSize:
        """A fixed size, so that no part, as it comes and goes, makes the window grow."""
        return least_size(theme.em()).expandedTo(_LEAST)

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_cramped = self.width() < theme.em(60) or self.height() < theme.em(38)
        if is_cramped != self._state.is_cramped:
            self._state.is_cramped = is_cramped
            self._state.changed.emit()

    def take_focus(self) -> None:
        if not self._state.is_practising:  # which takes it on being shown
            self._result.take_focus()

    def preparations(self) -> Iterator[Callable[[], object]]:
        """Steps that build, out of sight, what a file first shows."""
        yield self._result.side.form.build
        for tab_id in ("scores", "compare", "classes"):
            yield partial(self.tabs.build_page, tab_id)
        for chart in self.tabs.findChildren(ChartView):
            yield chart.build_canvas

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Start typing over the selected cell, or the first, at a digit that no control has taken."""
        state, cell = self._state, self._state.focus.cell or Cell.TP
        if event.text().isdecimal() and state.has_data and state.has_cells and self._result.isVisible():
            state.type_count(cell, event.text())
            self._result.side.counts.start_typing(cell, is_begun=True)
        else:
            super().keyPressEvent(event)
