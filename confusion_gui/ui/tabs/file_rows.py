"""The Rows tab: the rows behind a cell, or those left out, a page at a time."""

from functools import partial

from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from confusion_gui.core.counts import Cell
from confusion_gui.core.measures import HEADLINE
from confusion_gui.core.outcomes import measures_fed_by
from confusion_gui.core.source import RowPage
from confusion_gui.present.file_rows import most_telling_cell, page_table, roles_in
from confusion_gui.present.matrix import cell_description, cell_meaning
from confusion_gui.present.provenance import failure_message, left_out_text
from confusion_gui.present.tables import Table
from confusion_gui.present.translation import show, tr
from confusion_gui.ui import theme
from confusion_gui.ui.sharing import row_files
from confusion_gui.ui.sharing.row_files import Selection
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.background import ViewJob
from confusion_gui.ui.widgets.basic import ElidedLabel, Label, button, column, row, set_tip
from confusion_gui.ui.widgets.table import TableView
from confusion_gui.ui.widgets.view import View

_PAGE = 200


class _Chooser(QWidget):
    """A button for each cell, and one for the rows left out."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        self._buttons: dict[Cell | None, QPushButton] = {}
        for cell in (*Cell, None):
            choose = partial(state.look, cell=cell, left_out=cell is None)
            each = self._buttons[cell] = button(cell.name if cell else tr("Left out"), choose, kind="compact")
            each.setObjectName(f"rows_{cell.value if cell else 'left_out'}")
            each.setCheckable(True)
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setLayout(row(*self._buttons.values()))

    def refresh(self, chosen: Cell | None) -> None:
        analysis, source = self._state.analysis, self._state.document.source
        left_out = source.rows_left_out if source else 0
        for cell, each in self._buttons.items():
            each.setChecked(cell == chosen)
            each.setText(f"{each.accessibleName()} · {show(analysis.counts[cell] if cell else left_out)}")
            set_tip(each, cell_description(cell, analysis.names) if cell else "")
        self._buttons[None].setVisible(bool(left_out))


class RowsTab(View):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._job = ViewJob(state, self)
        self._subject: object = None
        self._start = 0
        self._chooser = _Chooser(state)
        self._meaning, self._feeds = Label(wrap=True), ElidedLabel(tone="muted")
        self._problem = Label(tone="error", wrap=True)
        self._table = TableView(tr("Rows"))
        self._table.setMinimumHeight(theme.em(6))
        self._table.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self._place = ElidedLabel(tone="muted")
        self._reload = button(tr("Reload"), state.opener.replan)
        self._previous = button(tr("Previous"), partial(self._turn, -_PAGE))
        self._next = button(tr("Next"), partial(self._turn, _PAGE))
        self._copy = button(tr("Copy"), lambda: row_files.copy_rows(state, self._selection))
        self._save = button(tr("Save…"), lambda: row_files.save_rows(self, state, self._selection))
        self._cancel = button(tr("Cancel"), partial(row_files.cancel_saving, state))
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
            "cancel": self._cancel,
        }
        for name, widget in named.items():
            widget.setObjectName(f"rows_{name}")
        foot = row(self._place, self._reload, self._previous, self._next, self._copy, self._save, self._cancel, gap=0)
        foot.setStretch(0, 1)
        words = column(self._meaning, self._feeds, self._problem, gap=0)
        layout = column(self._chooser, words, self._table, foot, gap=4, margins=(14, 6))
        layout.setStretchFactor(self._table, 1)
        self.setLayout(layout)

    @property
    def _selection(self) -> Selection:
        document, focus = self.state.document, self.state.focus
        if focus.cell is None and focus.left_out and document.source and document.source.left_out:
            return Selection(document, None)
        return Selection(document, focus.cell or most_telling_cell(self.state.analysis.counts))

    def refresh(self) -> None:
        document, cell, card = self.state.document, self._selection.cell, self.state.analysis.scorecard
        if document.source is None:
            return
        self._chooser.refresh(cell)
        self._feeds.setVisible(cell is not None)
        if cell is None:
            self._meaning.setText("\n".join(map(left_out_text, document.source.left_out)))
        else:
            self._meaning.setText(cell_meaning(card, cell))
            fed = tuple(measure.name for measure in measures_fed_by(cell) if measure.id in HEADLINE)
            self._feeds.setText(tr("Of the four measures above, this cell feeds: {measures}", measures=fed))
        is_saving = self.state.jobs.is_running(row_files.SAVING)
        self._save.setVisible(not is_saving)
        self._cancel.setVisible(is_saving)
        subject = (document.cases.tally, cell, document.positive, document.model, document.cut_of(document.model))
        if subject != self._subject:
            self._subject, self._start = subject, 0
            for each in (self._previous, self._next):
                each.hide()
            self._read()

    def _turn(self, rows: int) -> None:
        if self._table.table.rows:  # not while a page is on its way, which could step past the last
            self._start += rows
            self._read()

    def _read(self) -> None:
        self._table.show_table(Table((), ()))
        self._place.setText(tr("Working…"))
        self._complain("")
        self._job.run_cancellable(partial(self._selection.page, self._start, _PAGE), self._show_page, self._failed)

    def _show_page(self, page: RowPage) -> None:
        end, selection = self._start + len(page.rows), self._selection
        source = selection.document.source
        self._table.show_table(page_table(page, roles_in(source.choices, 0) if source else ()))
        place = tr("{first}–{last} of {total}", first=self._start + 1, last=end, total=page.total)
        if selection.cell and selection.document.scores:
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
