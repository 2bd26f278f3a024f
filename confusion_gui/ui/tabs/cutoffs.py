"""The Scores tab's table of cut-offs. Choosing a row sets the threshold."""

from PySide6.QtCore import QTimer

from confusion_gui.present.cutoff_table import Cutoff, cutoff_note, cutoff_table, cutoffs, round_thresholds
from confusion_gui.present.translation import tr
from confusion_gui.ui.sharing.copying import copy_tables
from confusion_gui.ui.state import State
from confusion_gui.ui.tabs.threshold_setter import move_threshold
from confusion_gui.ui.widgets.controls import button
from confusion_gui.ui.widgets.labels import FittedLabel
from confusion_gui.ui.widgets.layouts import column, row
from confusion_gui.ui.widgets.table import TableView
from confusion_gui.ui.widgets.table_model import PLAIN, CellLook
from confusion_gui.ui.widgets.view import View

_IN_FORCE = CellLook(is_bold=True, is_tinted=True)


class CutoffsView(View):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._subject: object = None
        self._thresholds: list[float] = []
        self._rows: list[Cutoff] = []
        self._table = TableView(tr("Cut-offs"))
        self._table.setObjectName("cutoffs_table")
        self._table.chosen.connect(self._choose)
        hint = FittedLabel(tone="muted", size=0.92)
        hint.setText(tr("Choose a row to set the threshold. One that is chosen here flatters these rows."))
        copy = button(tr("Copy"), self.copy_shown)
        copy.setObjectName("copy_cutoffs")
        under = row(hint, copy)
        under.setStretch(0, 1)
        layout = column(self._table, under, gap=3)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def refresh(self) -> None:
        document = self.state.document
        if (scores := document.scores) is None:
            return
        if (subject := (scores, document.mirrors(scores))) != self._subject:
            self._subject, self._thresholds = subject, round_thresholds(scores, mirrored=subject[1])
        rows = self._rows = cutoffs(document, self._thresholds)
        in_force = document.threshold and document.threshold.value
        self._table.show_table(cutoff_table(rows), lambda at, _: _IN_FORCE if rows[at].threshold == in_force else PLAIN)
        self._table.clearSelection()
        QTimer.singleShot(0, self, self._scroll_to_threshold)  # once it has its height

    def _scroll_to_threshold(self) -> None:
        threshold = self.state.document.threshold
        for at, each in enumerate(self._rows):
            if threshold and each.threshold == threshold.value:
                self._table.scrollTo(self._table.model().index(at, 0))

    def _choose(self, at: int) -> None:
        threshold = self._rows[at].threshold
        move_threshold(self.state, threshold, "table")
        self.state.close_step()
        self._table.selectRow([each.threshold for each in self._rows].index(threshold))

    def copy_shown(self) -> bool:
        copy_tables(self.state, [self._table.table], [cutoff_note(self.state.document)])
        return True
