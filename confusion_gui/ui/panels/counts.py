"""The grid of four counts with its totals, and the names of the two classes."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from confusion_gui.core.counts import Cell
from confusion_gui.present.matrix import actual_heading, cell_description, predicted_heading
from confusion_gui.present.translation import show, tr
from confusion_gui.ui import theme
from confusion_gui.ui.panels.count_field import CountField
from confusion_gui.ui.panels.renaming import name_field
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.controls import button
from confusion_gui.ui.widgets.labels import NO_NUMBER, ElidedLabel, Label
from confusion_gui.ui.widgets.layouts import column, row
from confusion_gui.ui.widgets.looks import resize_text
from confusion_gui.ui.widgets.view import View


class _Centred(ElidedLabel):
    """A centred label that takes smaller type rather than lose its end."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text, tone="muted")
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def show_fitted(self, text: str) -> None:
        self.setText(text)
        resize_text(self, theme.fitted(text, self.width(), 1, 0.7))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_fitted(self.text())


class _RowHeading(ElidedLabel):
    """A row's heading, on two lines where one is too short."""

    def __init__(self) -> None:
        super().__init__(tone="muted")
        self.setFixedHeight(theme.em(3))

    def elided(self, text: str) -> str:
        if super().elided(text) == text:
            return text
        lead, colon, name = text.partition(": ")
        return "\n".join(map(super().elided, (f"{lead}:", name) if colon else text.split(" ", 1)))


class CountsPanel(View):
    def __init__(self, state: State) -> None:
        super().__init__(state, "panel")
        self.fields = {cell: CountField(state, cell) for cell in Cell}
        self._problems = {cell: Label(tone="error", size=0.9, wrap=True) for cell in Cell}
        self._positive, self._negative = name_field(state, positive=True), name_field(state, positive=False)
        self._swap = button(tr("Swap"), state.swap, tip=tr("Make the other class the positive one"))
        transpose = button(tr("Transpose"), state.transpose, tip=tr("Exchange actual and predicted"))
        self._columns, self._rows = [_Centred(), _Centred()], [_RowHeading(), _RowHeading()]
        self._totals = [_Centred() for _ in range(5)]
        self._last_heading = ElidedLabel(tr("Total"), tone="muted")
        self._positive.setObjectName("positive_name")
        self._negative.setObjectName("negative_name")

        title = row(Label(tr("Counts"), size=1.12, bold=True), None, self._swap, transpose, gap=0)
        captions = Label(tr("Positive"), tone="muted"), Label(tr("Negative"), tone="muted")
        self._names = QWidget()
        self._names.setLayout(row(captions[0], self._positive, 4, captions[1], self._negative))
        problems = (self._positive.problem, self._negative.problem)
        self.setLayout(column(title, self._names, *problems, 2, self._grid(), gap=4, margins=(14, 8)))
        self._follow()

    def start_typing(self, cell: Cell = Cell.TP, *, is_begun: bool = False) -> None:
        field = self.fields[cell]
        field.follow()
        field.setFocus()
        if is_begun:
            field.end(False)
        else:
            field.selectAll()

    def _grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(8)
        grid.setVerticalSpacing(5)
        for index in (0, 1):
            grid.addWidget(self._columns[index], 0, 1 + index)
            grid.addWidget(self._rows[index], 1 + 2 * index, 0)
            grid.addWidget(self._totals[index], 1 + 2 * index, 3)
        for index, cell in enumerate(Cell):
            grid.addWidget(self.fields[cell], 1 + index // 2 * 2, 1 + index % 2)
            grid.addWidget(self._problems[cell], 2 + index // 2 * 2, 1 + index % 2, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(_Centred(tr("Total")), 0, 3)
        grid.addWidget(self._last_heading, 5, 0)
        for index in (1, 2, 3):
            grid.addWidget(self._totals[1 + index], 5, index)
        for index, stretch in enumerate((20, 34, 34, 12)):
            grid.setColumnStretch(index, stretch)
        grid.setColumnMinimumWidth(0, theme.em(5.5))
        self._layout = grid
        return grid

    def on_change(self) -> None:
        """Refresh, or while hidden behind data, keep only the fields true, since automation reads them."""
        super().on_change()
        if self.state.has_data:
            self._follow()

    def _follow(self) -> None:
        if self.state.has_cells:
            for field in self.fields.values():
                field.follow()
            self._positive.show_value(show(self.state.analysis.names.positive))
            self._negative.show_value(show(self.state.analysis.names.negative))

    def refresh(self) -> None:
        state = self.state
        if state.has_data:
            return
        self._follow()
        for extra in (self._names, self._last_heading, *self._totals[2:]):
            extra.setVisible(not state.is_spare)
        counts, names = state.analysis.counts, state.analysis.names
        for cell, field in self.fields.items():
            problem = show(state.bad_counts[cell].problem) if cell in state.bad_counts else ""
            self._problems[cell].say(problem)
            field.setAccessibleDescription(problem or cell_description(cell, names))
        for index, name in enumerate((names.positive, names.negative)):
            self._columns[index].show_fitted(predicted_heading(name))
            self._rows[index].setText(actual_heading(name))
        totals = (counts.positives, counts.negatives, counts.predicted_positives, counts.predicted_negatives)
        for label, total in zip(self._totals, (*totals, counts.total), strict=True):
            label.show_fitted(show(total) if state.is_current else NO_NUMBER)
        widest = theme.text_width(self._totals[-1].text())
        self._layout.setColumnMinimumWidth(3, min(widest + 2, theme.em(7)))
