"""The Classes tab: accuracy over all the classes, each class, the averages, and the commonest mistakes."""

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.classes import Classes
from confusion_gui.present import tables
from confusion_gui.present.estimates import overall_accuracy
from confusion_gui.present.translation import tr
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.background import PreparedView
from confusion_gui.ui.widgets.basic import Label, column
from confusion_gui.ui.widgets.table import TableView

_QUICK_CLASSES = 50


class ClassesTab(PreparedView):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._shown: object = None
        self._accuracy = Label(bold=True, wrap=True)
        self._hint = Label(tone="muted", wrap=True)
        self._classes = TableView(tr("Classes"), most_rows=10)
        self._averages = TableView(tr("Average"), most_rows=3)
        self._averages.setSelectionMode(TableView.SelectionMode.NoSelection)
        self._note = Label(tone="muted", wrap=True)
        self._confused_title = Label(tr("Most confused pairs"), bold=True)
        self._confused = TableView(tr("Most confused pairs"), most_rows=10)
        self._classes.chosen.connect(self._choose_class)
        self._confused.chosen.connect(self._choose_pair)
        self._accuracy.setObjectName("classes_accuracy")
        self._classes.setObjectName("classes_table")
        self._averages.setObjectName("classes_averages")
        self._note.setObjectName("classes_note")
        self._confused.setObjectName("classes_confused")
        each_class = column(self._hint, self._classes, gap=0)
        confused = column(self._confused_title, self._confused, gap=0)
        self.body.setLayout(column(self._accuracy, self._averages, self._note, each_class, confused, gap=8))
        self.setLayout(column(self.working, self.body, None, margins=(14, 8)))

    def is_quick(self) -> bool:
        return len(self.state.document.cases.labels) <= _QUICK_CLASSES

    def subject(self) -> object:
        document = self.state.document
        return document.cases, document.model, document.options

    @staticmethod
    def prepare(analysis: Analysis) -> None:
        if analysis.classes is not None:
            _ = tables.averages_note(analysis.classes), analysis.classes.most_confused

    def show_body(self) -> None:
        document, classes = self.state.document, self.state.analysis.classes
        if classes is None:
            return
        if self.subject() != self._shown:
            self._shown = self.subject()
            self._show_classes(classes)
        hints = [tr("Choose a class to make it the positive one.")]
        if document.threshold:
            hints.append(tr("This section goes by the saved predictions, which no threshold moves."))
        self._hint.setText(" ".join(hints))
        self._classes.selectRow(document.positive)

    def _show_classes(self, classes: Classes) -> None:
        self._pairs = classes.most_confused
        self._accuracy.setText(overall_accuracy(classes))
        self._classes.show_table(tables.classes_table(classes))
        self._averages.show_table(tables.averages_table(classes))
        self._note.say(tables.averages_note(classes))
        self._confused.show_table(tables.confused_table(classes))
        for part in (self._confused_title, self._confused):
            part.setVisible(bool(self._pairs))

    def _choose_class(self, index: int) -> None:
        self.state.set_positive(index)

    def _choose_pair(self, index: int) -> None:
        self.state.set_positive(self._pairs[index].actual)
