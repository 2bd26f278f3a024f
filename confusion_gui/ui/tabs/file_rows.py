"""The Rows tab: the rows behind a cell, or those left out, a page at a time."""

from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from confusion_gui.core.counts import Cell
from confusion_gui.core.document import Document
from confusion_gui.core.outcomes import measures_fed_by
from confusion_gui.core.source import RowPage
from confusion_gui.present.file_rows import Pair, most_telling_cell, page_table, roles_in, selection_text
from confusion_gui.present.matrix import cell_heading
from confusion_gui.present.provenance import failure_message, left_out_text
from confusion_gui.present.tables import Table
from confusion_gui.present.translation import show, tr
from confusion_gui.ui.sharing import row_files
from confusion_gui.ui.sharing.row_files import Selection
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.background import ViewJob
from confusion_gui.ui.widgets.controls import Picker, button
from confusion_gui.ui.widgets.labels import ElidedLabel, FittedLabel, Label
from confusion_gui.ui.widgets.layouts import column, row
from confusion_gui.ui.widgets.table import TableView
from confusion_gui.ui.widgets.view import View

_PAGE = 200


def _leading_columns(document: Document) -> set[str]:
    """The columns that come first in a wide file: those with a role, less those of the models not on show."""
    assert document.source is not None
    others = (model for index, model in enumerate(document.cases.models) if index != document.model)
    hidden = {name for model in others for name in (model.name, *(scores.name for scores in model.scores))}
    return set(roles_in(document.source.choices, 0)) - hidden


class _Chooser(QWidget):
    """A button for each cell, or the two classes of a pair; and a button for the rows left out."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self._state, self._pair = state, (0, 0)
        self._buttons: dict[Cell | None, QPushButton] = {}
        for cell in (*Cell, None):
            choose = partial(state.look, cell=cell, pair=None, left_out=cell is None)
            each = self._buttons[cell] = button(cell_heading(cell) if cell else tr("Left out"), choose, kind="flat")
            each.setObjectName(f"rows_{cell.value if cell else 'left_out'}")
            each.setCheckable(True)
        self._actual = Picker(tr("Actual"), lambda actual: state.select_pair(actual, self._pair[1]))
        self._predicted = Picker(tr("Predicted"), lambda predicted: state.select_pair(self._pair[0], predicted))
        self._actual.setObjectName("rows_actual")
        self._predicted.setObjectName("rows_predicted")
        self._pairs = QWidget()
        titles = Label(tr("Actual"), tone="muted"), Label(tr("Predicted"), tone="muted")
        self._pairs.setLayout(row(titles[0], self._actual, 8, titles[1], self._predicted, 8))
        self.setLayout(row(self._pairs, *self._buttons.values(), None, gap=2))

    def refresh(self, chosen: Cell | Pair | None) -> None:
        state, source = self._state, self._state.document.source
        has_pairs = not state.has_cells or isinstance(chosen, tuple)
        self._pairs.setVisible(has_pairs)
        if has_pairs:
            self._pair = chosen if isinstance(chosen, tuple) else self._pair
            labels = list(enumerate(map(show, state.document.cases.labels)))
            for picker, current in zip((self._actual, self._predicted), self._pair, strict=True):
                picker.offer(labels, current if chosen else None)
        for cell, each in self._buttons.items():
            each.setChecked(cell == chosen)
            each.setVisible(not has_pairs if cell else bool(source and source.left_out))


class RowsTab(View):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._job = ViewJob(state, self)
        self._subject: object = None
        self._columns: object = None
        self._start = 0
        self._places: list[int] = []  # of the table's columns in the file
        self._chooser = _Chooser(state)
        self._meaning, self._feeds = FittedLabel(bold=True), FittedLabel(tone="muted")
        self._problem = Label(tone="error", wrap=True)
        self._table = TableView(tr("Rows"), sortable=True)
        self._table.sorted.connect(self._restart)
        self._place = ElidedLabel(tone="muted")
        self._reload = button(tr("Reload"), state.opener.replan)
        self._previous = button(tr("Previous"), partial(self._turn, -_PAGE))
        self._next = button(tr("Next"), partial(self._turn, _PAGE))
        self._copy = button(tr("Copy"), self.copy_shown)
        self._save = button(tr("Save…"), lambda: row_files.save_rows(self, state, self.selection))
        named = {
            "meaning": self._meaning,
            "feeds": self._feeds,
            "problem": self._problem,
            "table": self._table,
            "place": self._place,
            "reload": self._reload,
            "previous": self._previous,
            "next": self._next,
            "copy": self._copy,
            "save": self._save,
        }
        for name, widget in named.items():
            widget.setObjectName(f"rows_{name}")
        foot = row(self._place, self._reload, self._previous, self._next, self._copy, self._save, gap=0)
        foot.setStretch(0, 1)
        words = column(self._meaning, self._feeds, self._problem, gap=0)
        layout = column(self._chooser, words, self._table, foot, gap=4, margins=(14, 8))
        layout.setStretchFactor(self._table, 1)
        self.setLayout(layout)

    @property
    def selection(self) -> Selection:
        state, sorting = self.state, self._table.sorting
        document, focus = state.document, state.focus
        order = (self._places[sorting.column], sorting.descending) if sorting else None
        if not (focus.cell or focus.pair) and focus.left_out and document.source and document.source.left_out:
            return Selection(document, None, order)
        return Selection(document, focus.cell or focus.pair or most_telling_cell(state.analysis), order)

    def refresh(self) -> None:
        document, cell = self.state.document, self.selection.cell
        if document.source is None:
            return
        self._chooser.refresh(cell)
        self._meaning.setText(selection_text(self.state.analysis, cell))
        if isinstance(cell, Cell):
            fed = tuple(
                measure.name
                for measure in measures_fed_by(cell)
                if measure.id in self.state.analysis.scorecard.headline
            )
            self._feeds.setText(tr("Of the four measures above, this cell feeds: {measures}", measures=fed))
        else:
            self._feeds.setText("" if cell else "; ".join(map(left_out_text, document.source.left_out)))
        self._feeds.setVisible(bool(self._feeds.text()))
        columns = (document.source.plan, document.model, cell is None)
        if columns != self._columns:
            self._columns, self._table.sorting = columns, None
        positive = document.positive if self.state.has_cells else None
        subject = (document.cases.tally, cell, positive, document.model, document.cut_of(document.model))
        if subject != self._subject:
            self._subject = subject
            self._restart()

    def copy_shown(self) -> bool:
        row_files.copy_rows(self.state, self.selection)
        return True

    def _restart(self) -> None:
        self._start = 0
        for each in (self._previous, self._next):
            each.hide()
        self._read()

    def _turn(self, rows: int) -> None:
        if self._table.table.rows:  # not while a page is on its way, which could step past the last
            self._start += rows
            self._read()

    def _read(self) -> None:
        self._table.show_table(Table(self._table.table.headings, ()))
        self._place.setText(tr("Working…"))
        self._complain("")
        selection = self.selection
        read = partial(selection.page, self._start, _PAGE)
        self._job.run_cancellable(read, partial(self._show_page, selection), self._failed)

    def _show_page(self, selection: Selection, page: RowPage) -> None:
        end = self._start + len(page.rows)
        table, self._places = page_table(page, _leading_columns(selection.document))
        self._table.show_table(table)
        place = tr("{first}–{last} of {total}", first=self._start + 1, last=end, total=page.total)
        if selection.cell and selection.document.scores and not selection.order:
            place += f" · {tr('most confident first')}"
        self._place.setText(place if page.rows else tr("No rows"))
        for each, can in ((self._previous, self._start > 0), (self._next, end < page.total)):
            each.setVisible(page.total > _PAGE)
            each.setEnabled(can)
        for each in (self._copy, self._save):
            each.setEnabled(bool(page.total))

    def _failed(self, error: Exception) -> None:
        self._place.setText("")
        self._complain(show(failure_message(error)))

    def _complain(self, problem: str) -> None:
        self._problem.say(problem)
        self._reload.setVisible(bool(problem))
        for each in (self._copy, self._save):
            each.setEnabled(not problem)
