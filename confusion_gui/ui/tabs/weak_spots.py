"""The weak spots of the Groups tab: an offer to search, and then what was found."""

from functools import partial

from PySide6.QtCore import Qt

from confusion_gui.core.message import msg
from confusion_gui.core.weak_spots import WeakSpots, why_no_errors
from confusion_gui.present import weak_spots
from confusion_gui.present.translation import show, tr
from confusion_gui.ui.sharing.copying import copy_tables
from confusion_gui.ui.state import State
from confusion_gui.ui.state.jobs import Progress
from confusion_gui.ui.state.workspace import Task
from confusion_gui.ui.widgets.controls import button
from confusion_gui.ui.widgets.labels import Label
from confusion_gui.ui.widgets.layouts import column, row
from confusion_gui.ui.widgets.table import TableView
from confusion_gui.ui.widgets.table_model import PLAIN
from confusion_gui.ui.widgets.view import View

_SEARCHING = Task("weak spots", msg("Searching for weak spots…"))
_MOST_ROWS = 10
_PADDING = 6


def found_for(state: State) -> WeakSpots | None:
    """The search of the document and the measure on show, if it has been made."""
    found = state.analysis.weak_spots
    return found if found and found.measure_id == state.focus.measure else None


def search(state: State) -> None:
    """Start the search for the measure on show, unless it has been made or there is nothing to search for."""
    document, measure_id = state.document, state.focus.measure
    if found_for(state) or why_no_errors(state.analysis.scorecard, measure_id):
        return

    def work(progress: Progress) -> WeakSpots:
        from confusion_gui.data.weak_spots import find_weak_spots

        return find_weak_spots(document, measure_id, progress)

    state.run_task(_SEARCHING, work, partial(state.keep_search, document))


class _WrappingTable(TableView):
    """A table whose long texts take more lines, since a spot's name that is cut short says nothing."""

    def _fit(self) -> None:
        super()._fit()
        self.setWordWrap(True)
        for line in range(len(self.table.rows)):
            self.setRowHeight(
                line, max(self.sizeHintForRow(line) + _PADDING, self.verticalHeader().defaultSectionSize())
            )

    def _height_of(self, rows: int) -> int:
        lines = range(min(rows, len(self.table.rows)))
        return super()._height_of(0) + sum(map(self.rowHeight, lines))


class WeakSpotsView(View):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._text = Label(wrap=True)
        self._search = button(tr("Find weak spots"), partial(search, state), kind="primary")
        self._for_accuracy = button(tr("Search for accuracy"), self._search_for_accuracy, kind=None)
        self._table = _WrappingTable(tr("Weak spots"), most_rows=_MOST_ROWS)
        self._table.optional_columns = 1
        self._table.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self._table.chosen.connect(self._show_rows)
        self._notes = Label(tone="muted", size=0.92, wrap=True)
        named = {"text": self._text, "search": self._search, "table": self._table, "notes": self._notes}
        for name, widget in (named | {"for_accuracy": self._for_accuracy}).items():
            widget.setObjectName(f"spots_{name}")
        buttons = row(self._search, self._for_accuracy, None)
        self.setLayout(column(self._text, buttons, self._table, self._notes, None))

    def refresh(self) -> None:
        state, found = self.state, found_for(self.state)
        card, measure_id = state.analysis.scorecard, state.focus.measure
        reason = why_no_errors(card, measure_id)
        if found:
            hint = tr("Click one to see just its rows.") if found.spots else ""
            self._text.setText(f"{weak_spots.conclusion(found)} {hint}".strip())
            self._table.show_table(weak_spots.spots_table(found), lambda _, at: PLAIN._replace(is_bold=at == 0))
        else:
            offer = msg("Search the other columns, alone and in pairs, for where {measure} is worse than elsewhere.")
            self._text.setText(show(reason or offer.bind(measure=card.measures[measure_id].name)))
        other_way = "" if state.document.cases.groups else tr("To compare groups, choose a column under “Group by”.")
        self._notes.say(" ".join(weak_spots.notes(found)) if found else other_way)
        is_running = state.jobs.is_running(_SEARCHING.key)
        shown = {self._table: found and found.spots, self._search: not (found or reason), self._for_accuracy: reason}
        for widget, is_shown in shown.items():
            if widget.hasFocus() and (is_running or not is_shown):
                self.setFocus()  # or Qt would pass it on to the menu bar's buttons
            widget.setVisible(bool(is_shown))
        self._search.setEnabled(not is_running)

    def _search_for_accuracy(self) -> None:
        self.state.select_measure("accuracy")
        search(self.state)

    def _show_rows(self, line: int) -> None:
        if found := found_for(self.state):
            self.state.show_only(found.spots[line].name, found.spots[line].filters)

    def copy_shown(self) -> bool:
        if found := found_for(self.state):
            notes = (weak_spots.conclusion(found), *weak_spots.notes(found))
            copy_tables(self.state, [weak_spots.spots_table(found)], notes)
        return found is not None
