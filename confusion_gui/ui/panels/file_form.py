"""The form beside a file's result: what was read, each choice, and the unused columns that may matter."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.source import Source
from confusion_gui.present import provenance
from confusion_gui.present.translation import tr, tr_n
from confusion_gui.ui.panels.choices import ChoiceLines, reason_for
from confusion_gui.ui.panels.unused import UnusedColumns
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.controls import button
from confusion_gui.ui.widgets.labels import FittedLabel, Label
from confusion_gui.ui.widgets.layouts import column, row, scrolling
from confusion_gui.ui.widgets.looks import set_tip
from confusion_gui.ui.widgets.view import View

_LEFT, _RIGHT = 14, 13  # the right has the frame and the scroll bar


def _rows_text(source: Source) -> str:
    if not source.left_out:
        return tr_n("{n} row, used in full", "All {n} rows used", source.rows_used)
    return tr("{used} of {total} rows used", used=source.rows_used, total=source.rows_read)


def _remarks(source: Source, analysis: Analysis) -> str:
    """The result without the unanswered cases, what was assumed that no picker changes, and rows partly used."""
    partly = "; ".join(map(provenance.left_out_text, source.partly_used))
    sampling = " · ".join(provenance.sampling_texts(analysis.document))
    texts = (provenance.no_answer_text(analysis), reason_for(source, None), partly and f"{tr('Partly used')}: {partly}")
    return "\n".join(filter(None, (sampling, " ".join(filter(None, texts)))))


class FileForm(View):
    reshaped = Signal()

    def __init__(self, state: State) -> None:
        super().__init__(state, "panel")
        self._shown: object = None
        self._name, self._rows = FittedLabel(bold=True, size=1.05), FittedLabel(tone="muted")
        self._columns = button(tr("All columns…"), partial(state.opener.preview, True))
        self._rest = button(tr("Show the rest"), partial(state.look, "rows", cell=None, pair=None, left_out=True))
        self._choices, self._unused = ChoiceLines(state), UnusedColumns(state.opener)
        self._remarks = Label(tone="muted", size=0.92, wrap=True)
        named = {"file_form": self, "file_name": self._name, "rows_read": self._rows, "remarks": self._remarks}
        for name, widget in (named | {"all_columns": self._columns, "list_left_out": self._rest}).items():
            widget.setObjectName(name)
        lines = row(self._name, self._columns), row(self._rows, self._rest)
        for line in lines:
            line.setStretch(0, 1)
            line.setContentsMargins(0, 0, 6, 0)
        page = self._page = QWidget()
        page.setLayout(column(self._choices, self._unused, self._remarks, None, gap=8))
        area = scrolling(page)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        layout = column(*lines, 6, area, gap=0)
        layout.setContentsMargins(_LEFT, 8, 1, 8)
        self.setLayout(layout)

    def wanted_height(self, width: int) -> int:
        """The height at which nothing scrolls."""
        heading = self._columns.sizeHint().height() + max(self._rest.sizeHint().height(), self._rows.height())
        return heading + max(self._page.heightForWidth(width - _LEFT - _RIGHT), self._choices.sizeHint().height()) + 28

    def refresh(self) -> None:
        document, opener = self.state.document, self.state.opener
        source, setup = document.source, document.setup
        self.setEnabled(not opener.is_opening_another)
        if opener.loading and self._shown:  # the controls keep what the user has just chosen
            self._shown = opener.loading
            return
        shown = (
            id(source and source.choices),
            document.cases.tally,
            self.state.task,
            document.no_answers,
            replace(setup, thresholds={}),
        )
        if shown == self._shown:
            return
        self._shown = shown
        self._name.setText(provenance.file_names(source) if source else tr("From Python"))
        self._rows.setText(_rows_text(source) if source else "")
        set_tip(self._rest, "\n".join(map(provenance.left_out_text, source.left_out)) if source else "")
        self._columns.setVisible(source is not None)
        self._rest.setVisible(bool(source and source.left_out))
        self._choices.refresh()
        self._unused.show_source(source)
        self._remarks.say(_remarks(source, self.state.analysis) if source else "")
        self.reshaped.emit()
