"""The Classes tab: each class against the rest, the averages, and the commonest mistakes."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.classes import AVERAGED, AVERAGINGS, Classes
from confusion_gui.present import tables
from confusion_gui.present.estimates import figure
from confusion_gui.present.translation import tr
from confusion_gui.ui import theme
from confusion_gui.ui.sharing.copying import copy_tables
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.background import PreparedView
from confusion_gui.ui.widgets.labels import FittedLabel, Label
from confusion_gui.ui.widgets.layouts import column, row
from confusion_gui.ui.widgets.score_table import Listing, ScoreTable, count_column, measure_column
from confusion_gui.ui.widgets.table import TableView


def _listing(classes: Classes) -> Listing:
    cards = classes.scorecards
    columns = [
        *(measure_column(cards, each) for each in AVERAGED),
        count_column(tr("Actual"), lambda place: cards[place].counts.weighted.positives),
        count_column(tr("Predicted"), lambda place: cards[place].counts.weighted.predicted_positives),
    ]
    footer = [
        (name, *(figure(classes.average(averaging, each)) for each in AVERAGED), "", "")
        for averaging, name in zip(
            AVERAGINGS, (tr("Macro average"), tr("Weighted average"), tr("Micro average")), strict=True
        )
    ]
    return Listing(tr("Class"), cards, columns, 2, footer)


class ClassesTab(PreparedView):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._shown: object = None
        self._hint = FittedLabel(tone="muted")
        self._classes = ScoreTable(tr("Classes"))
        self._note = Label(tone="muted", size=0.92, wrap=True)
        self._confused = TableView(tr("Most confused pairs"))
        self._confused.optional_columns = 1
        self._classes.picked.connect(state.set_positive)
        self._confused.chosen.connect(self._choose_pair)
        for name, widget in {"table": self._classes, "note": self._note, "confused": self._confused}.items():
            widget.setObjectName(f"classes_{name}")
        title = FittedLabel(bold=True)
        title.setText(tr("Most confused pairs"))
        sides = column(self._hint, self._classes, self._note, gap=2), column(title, self._confused, gap=2)
        self._beside = QWidget()
        self._beside.setLayout(sides[1])
        layout = row(sides[0], self._beside, gap=20)
        for index, (side, stretch) in enumerate(zip(sides, (62, 38), strict=True)):
            side.setStretch(1, 1)
            layout.setStretch(index, stretch)
        self.body.setLayout(layout)
        self.setLayout(column(self.working, self.body, margins=(14, 8)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._beside.setVisible(self.width() >= theme.em(44))  # the heatmap has the pairs too

    def subject(self) -> object:
        document = self.state.document
        return document.cases, document.model, document.options

    def prepare(self, analysis: Analysis) -> None:
        if analysis.classes is not None:
            _ = _listing(analysis.classes), tables.averages_note(analysis.classes), analysis.classes.most_confused

    def show_body(self) -> None:
        state, classes = self.state, self.state.analysis.classes
        if classes is None:
            return
        if self.subject() != self._shown:
            self._shown, self._listing, self._pairs = self.subject(), _listing(classes), classes.most_confused
            self._note.say(tables.averages_note(classes))
            self._confused.show_table(tables.confused_table(classes))
        self._classes.show_listing(self._listing, state.document.positive if state.has_cells else None)
        saved = tr("This section goes by each case’s predicted class, which no threshold moves.")
        self._hint.setText(saved if state.document.threshold else tr("Choose a class to measure it against the rest."))

    def _choose_pair(self, index: int) -> None:
        self.state.select_pair(self._pairs[index].actual, self._pairs[index].predicted)

    def copy_shown(self) -> bool:
        if self.body.isVisible():
            copy_tables(
                self.state, [self._classes.table, self._confused.table], list(filter(None, [self._note.text()]))
            )
        return True
